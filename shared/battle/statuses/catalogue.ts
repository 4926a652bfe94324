import { dealDamage } from '../combat/damage.ts';
import { leavePlay } from '../combat/presence.ts';
import { homeOf } from '../combat/roster.ts';
import { Team } from '../model/components.ts';
import { otherTeam, type StatusKey } from '../model/keys.ts';
import type { Reflex, StatusData } from '../model/triggers.ts';
import { endStatus, giveStatus } from './bearing.ts';

const MISS_PERCENT = 35;
const RAGE_DAMAGE = 5;
export const BURN_DAMAGE = 3;
export const BURN_TURNS = 2;
export const BATTERY_TURNS = 3;

const harden: Reflex = (scope, bearer) => giveStatus(scope, bearer, 'hardened');

function usedUp(key: StatusKey): Reflex {
  return (scope, bearer) => endStatus(scope, bearer, key);
}

export const STATUSES: Readonly<Record<StatusKey, StatusData>> = {
  scrambled: {
    name: 'Scrambled',
    text: `The mark of Kinetic. Its attacks miss ${MISS_PERCENT}% of the time.`,
    nature: 'ailment',
    turns: 1,
    worth: -3,
    misses: MISS_PERCENT,
  },
  burning: {
    name: 'Burning',
    text: `The mark of Plasma. It takes ${BURN_DAMAGE} damage as each of its turns starts.`,
    nature: 'ailment',
    turns: BURN_TURNS,
    worth: -BURN_DAMAGE * BURN_TURNS,
    turnStart: (scope, target) =>
      dealDamage(scope, { source: undefined, target, base: BURN_DAMAGE, element: 'plasma', cause: 'burn' }),
  },
  exposed: {
    name: 'Exposed',
    text: 'The mark of Radiation. It takes 50% more damage.',
    nature: 'ailment',
    turns: 2,
    worth: -4,
    takes: () => ({ times: 1.5 }),
  },
  ionised: {
    name: 'Ionised',
    text: 'The mark of Ion. It cannot raise a shield.',
    nature: 'ailment',
    turns: 2,
    worth: -1,
  },
  stunned: {
    name: 'Stunned',
    text: 'It loses its action. Afterwards it is Hardened.',
    nature: 'ailment',
    turns: 1,
    worth: -9,
    seizes: true,
    ended: harden,
  },
  hacked: {
    name: 'Hacked',
    text: 'It fights for the other side until its own side’s next turn ends. Afterwards it is Hardened.',
    nature: 'state',
    turns: 1,
    worth: -16,
    seizes: true,
    gained: (_, bearer) => bearer.set(Team, { team: otherTeam(homeOf(bearer)) }),
    ended(scope, bearer) {
      bearer.set(Team, { team: homeOf(bearer) });
      harden(scope, bearer);
    },
  },
  turned: {
    name: 'Turned',
    text: 'Its attack strikes its own side. Afterwards it is Hardened.',
    nature: 'state',
    turns: 1,
    worth: -16,
    seizes: true,
    ended: harden,
  },
  hardened: {
    name: 'Hardened',
    text: 'It cannot be Stunned, Hacked or Turned.',
    nature: 'state',
    turns: 1,
    worth: 3,
  },
  weakened: {
    name: 'Weakened',
    text: 'Its attacks deal half damage.',
    nature: 'ailment',
    turns: 1,
    worth: -5,
    deals: () => ({ times: 0.5 }),
  },
  overcharged: {
    name: 'Overcharged',
    text: 'Its next attack deals 50% more damage.',
    nature: 'buff',
    worth: 5,
    deals: () => ({ times: 1.5 }),
    attacked: usedUp('overcharged'),
  },
  lockedOn: {
    name: 'Locked On',
    text: 'Its next attack deals triple damage.',
    nature: 'buff',
    worth: 20,
    deals: () => ({ times: 3 }),
    attacked: usedUp('lockedOn'),
  },
  enraged: {
    name: 'Enraged',
    text: `Each of its hits deals ${RAGE_DAMAGE} more damage.`,
    nature: 'buff',
    worth: 10,
    deals: () => ({ plus: RAGE_DAMAGE }),
  },
  phased: {
    name: 'Phased',
    text: 'The next hit on it deals no damage.',
    nature: 'buff',
    worth: 8,
    takes: (_, { cause }) => (cause === 'attack' ? { times: 0 } : undefined),
    struck: usedUp('phased'),
  },
  battery: {
    name: 'On Battery',
    text: 'It shuts down when its turns run out.',
    nature: 'state',
    turns: BATTERY_TURNS,
    worth: 0,
    ended: (scope, bearer) => leavePlay(scope, bearer, 'shutDown'),
  },
  fleeing: {
    name: 'Fleeing',
    text: 'The fleet jumps away after the enemy’s turn, with no reward.',
    nature: 'state',
    worth: 0,
  },
};
