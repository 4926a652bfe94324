import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { GALLEON, SIX_MODULES, trip } from '../../run/testing/trip.ts';
import { greedyNavigator, plannerNavigator } from './navigators.ts';

const crippled = (journey) => journey.engage().endBattle({ crippled: GALLEON });
const hurt = (journey) => journey.given({ kind: 'hull', amount: -70 });

const PUZZLES = [
  [
    'boards with a fit crew and time in hand',
    () => crippled(trip().given(...SIX_MODULES.slice(1), { kind: 'drone' }, { kind: 'drone' })),
    /^Board it/,
  ],
  [
    'will not send a last officer aboard',
    () => crippled(trip().given(...Array.from({ length: 3 }, () => ({ kind: 'loseOfficer' })))),
    /^Scrap it/,
  ],
  ['repairs a failing hull', () => hurt(trip()).visit('dock'), /^Repair/],
  ['upgrades when there is nothing to repair', () => trip().visit('dock'), /\+$/],
  [
    'gives up a common module for a rare one',
    () => trip().given(...SIX_MODULES, { kind: 'module', key: 'm15' }),
    /^Replace/,
  ],
];

test.for(PUZZLES)('greedy and planner alike: %s', ([, pose, answer]) => {
  const journey = pose();
  for (const navigator of [greedyNavigator, plannerNavigator]) {
    const { option } = navigator(journey.content)(journey.view, Random.seeded('test', 'bot'));
    expect(journey.options[option].label).toMatch(answer);
  }
});
