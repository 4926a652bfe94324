import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { setupRefusal } from '../../deck/missions/setup-refusal.ts';
import { DECK_CONTENT } from './content.ts';
import { drawEncounter, drawSquad, OBJECTIVES } from './encounters.ts';

const luck = () => Random.seeded('encounter', 'test');
const foesOf = (setup) => setup.garrison ?? setup.raiders;

test('a squad has one of each class, with different names and stations', () => {
  const squad = drawSquad(luck());
  expect(
    ['class', 'name', 'station'].map((field) => new Set(squad.map((officer) => officer[field])).size),
  ).toEqual([4, 4, 4]);
});

test.for(OBJECTIVES)(
  'a fight to %s can be played at any strength, and a greater one has more foes',
  (objective) => {
    const setups = [0, 1, 3].map((strength) => drawEncounter(luck(), objective, drawSquad(luck()), strength));
    const [weak, ordinary, strong] = setups.map((setup) => foesOf(setup).length);
    expect(setups.map((setup) => setupRefusal(DECK_CONTENT, setup))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(weak < ordinary && ordinary < strong).toBe(true);
  },
);

test('every kind of enemy can be met', () => {
  const random = luck();
  const met = new Set(Array.from({ length: 10 }, () => foesOf(drawEncounter(random, 'clear', []))).flat());
  const enemies = DECK_CONTENT.fighters.all.filter(({ civ }) => civ !== 'officers');
  expect(met).toEqual(new Set(enemies.map(({ key }) => key)));
});
