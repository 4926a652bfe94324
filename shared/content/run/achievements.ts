import type { Deed } from '../../run/chronicle.ts';
import type { Achievement } from '../../run/profile.ts';

function atLeast(times: number, deed: Deed): Achievement['isEarnedBy'] {
  return ({ deeds }) => (deeds[deed] ?? 0) >= times;
}

/** Each unlocks another way to start a run, and none makes a run easier. */
export const ACHIEVEMENTS: readonly Achievement[] = [
  {
    key: 'tollDodger',
    name: 'Toll Dodger',
    text: 'Beat a boss.',
    unlocks: 'anvil',
    isEarnedBy: atLeast(1, 'bosses'),
  },
  {
    key: 'pressGang',
    name: 'Press Gang',
    text: 'Win three boardings in one run.',
    unlocks: 'magpie',
    isEarnedBy: atLeast(3, 'boardings'),
  },
  {
    key: 'wipeYourFeet',
    name: 'Wipe Your Feet',
    text: 'Throw boarders off your own deck.',
    unlocks: 'brick',
    isEarnedBy: atLeast(1, 'defences'),
  },
  {
    key: 'badChemistry',
    name: 'Bad Chemistry',
    text: 'Set off 25 reactions in one run.',
    unlocks: 'jinx',
    isEarnedBy: atLeast(25, 'reactions'),
  },
];
