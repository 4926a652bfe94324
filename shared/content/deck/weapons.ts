import type { AttackModel } from '../../deck/model/blueprints.ts';
import { seconds } from '../../deck/model/time.ts';

const GUN = { sight: 8, pose: 'aim', windup: 12, scroller: 'damage', offset: { x: 0.6, y: -0.4 } } as const;

/** Long enough to flinch, finish a step and walk out of the area with a limp. */
const FAIR_WARNING = seconds(2);

export const carbine: AttackModel = {
  ...GUN,
  key: 'carbine',
  name: 'Carbine',
  blurb: 'Fires in bursts at a fair range. Cover stops about half of it.',
  range: 6,
  cooldown: seconds(1.6),
  damage: [5, 8],
  burst: 2,
  delivery: { beam: 'bolt' },
};

export const scattergun: AttackModel = {
  ...GUN,
  key: 'scattergun',
  name: 'Scattergun',
  blurb: 'Hits everyone in a short cone and knocks them back, out of cover or into a fire.',
  range: 3.2,
  cooldown: seconds(1.6),
  damage: [11, 16],
  delivery: { beam: 'pellets' },
  spread: 'cone',
  aftermath: 'knockback',
};

export const pistol: AttackModel = {
  ...GUN,
  key: 'pistol',
  name: 'Pistol',
  blurb: 'Does double damage to anyone who is not fighting its holder.',
  range: 4.5,
  cooldown: seconds(1.1),
  damage: [4, 7],
  offset: { x: 0.45, y: -0.4 },
  delivery: { beam: 'bolt' },
  scale: { when: 'distracted', by: 2 },
};

export const longrifle: AttackModel = {
  ...GUN,
  key: 'longrifle',
  name: 'Longrifle',
  blurb: 'A slow shot through armour and through everyone in line. Feeble at close quarters.',
  sight: 11,
  range: 11,
  windup: seconds(0.9),
  cooldown: seconds(3.2),
  damage: [22, 30],
  scroller: 'heavy',
  offset: { x: 0.85, y: -0.42 },
  delivery: { beam: 'lance' },
  spread: 'line',
  ignores: ['armour'],
  scale: { when: 'close', by: 0.35 },
};

export const flamer: AttackModel = {
  ...GUN,
  key: 'flamer',
  name: 'Flamer',
  blurb: 'Pours over cover and sets the floor alight, which drives people off it.',
  range: 3.2,
  cooldown: seconds(1.4),
  damage: [6, 9],
  scroller: 'burn',
  delivery: { beam: 'flame' },
  spread: 'cone',
  ignores: ['cover'],
  aftermath: 'ignite',
};

export const launcher: AttackModel = {
  ...GUN,
  key: 'launcher',
  name: 'Launcher',
  blurb: 'Lobs a grenade that hurts both sides, and half as much again around a doorway.',
  range: 7,
  windup: FAIR_WARNING,
  cooldown: seconds(4.5),
  damage: [22, 30],
  scroller: 'heavy',
  delivery: { style: 'grenade', radius: 1.5, loose: true },
  scale: { when: 'inDoorway', by: 1.5 },
};

export const arcgun: AttackModel = {
  ...GUN,
  key: 'arcgun',
  name: 'Arcgun',
  blurb: 'Jumps to two more foes who stand close, and does double damage to machines.',
  range: 5,
  cooldown: seconds(1.6),
  damage: [6, 10],
  scroller: 'shock',
  delivery: { beam: 'arc' },
  spread: 'chain',
  scale: { when: 'machine', by: 2 },
};

export const axe: AttackModel = {
  ...GUN,
  key: 'axe',
  name: 'Boarding axe',
  blurb: 'One huge, slow swing at a patch of floor. No cover or shield stops it, but anyone can walk out.',
  range: 1.5,
  windup: FAIR_WARNING,
  cooldown: seconds(2.8),
  damage: [40, 52],
  scroller: 'heavy',
  delivery: { style: 'swing', radius: 1.5, loose: false },
};

/** What an officer can be given. */
export const WEAPONS: readonly AttackModel[] = [
  carbine,
  scattergun,
  pistol,
  longrifle,
  flamer,
  launcher,
  arcgun,
  axe,
];

export const fuelTank: AttackModel = {
  ...launcher,
  key: 'fuelTank',
  name: 'Fuel tank',
  blurb: 'Bursts into flame soon after its bearer falls.',
  damage: [16, 24],
  scroller: 'burn',
  delivery: { style: 'fireball', radius: 1.5, loose: true },
  scale: undefined,
  aftermath: 'ignite',
};
