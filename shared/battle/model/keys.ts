// The closed sets of names that saves, events and views share.

export const TEAMS = ['player', 'enemy'] as const;
export type TeamKey = (typeof TEAMS)[number];

export function otherTeam(team: TeamKey): TeamKey {
  return team === 'player' ? 'enemy' : 'player';
}

export const ROLES = ['Master', 'Slave', 'Enemy', 'Boss'] as const;
export type RoleKey = (typeof ROLES)[number];

export const OUTCOMES = ['victory', 'defeat', 'fled', 'failed'] as const;
/** `failed`: the objective is lost, and the Rocket is not. */
export type Outcome = (typeof OUTCOMES)[number];

export const STATUS_KEYS = [
  'scrambled',
  'burning',
  'exposed',
  'ionised',
  'stunned',
  'hacked',
  'turned',
  'hardened',
  'weakened',
  'overcharged',
  'lockedOn',
  'enraged',
  'phased',
  'battery',
  'fleeing',
] as const;
export type StatusKey = (typeof STATUS_KEYS)[number];

export const QUANTUM_KEYS = ['echo', 'entangle', 'collapse', 'decay', 'tunnel', 'windfall'] as const;
export type QuantumKey = (typeof QUANTUM_KEYS)[number];

export type ReactionKey = 'wildfire' | 'misfire' | 'shatter' | 'arc' | 'meltdown' | 'siphon';

/** What a battle waits for: another step, the player, something outside it, or nothing ever again. */
export type Next = 'more' | 'player' | 'interrupted' | 'end';
