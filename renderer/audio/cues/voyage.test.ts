import { expect, test } from 'vitest';
import type { RunView } from '../../../shared/run/view/types.ts';
import { voyageCues } from './voyage.ts';

const AT_REST = {
  rocket: { hull: 50 },
  scrap: 40,
  modules: [],
  drones: [],
  officers: [],
  nodes: [{ id: 1, state: 'here' }],
  scene: null,
};

function heard(changes: object, before: object = {}) {
  const views = [before, changes].map((each) => ({ ...AT_REST, ...each }) as unknown as RunView);
  return voyageCues(views[0]!, views[1]!).map(({ effect }) => effect);
}

test('a jump is followed by what is found there', () => {
  expect(heard({ nodes: [{ id: 2, state: 'here' }], scene: { scene: { kind: 'shop' } } })).toEqual([
    'jump',
    'docking',
  ]);
});

test('a purchase is followed by what was bought', () => {
  expect(heard({ scrap: 10, modules: [{ key: 'capacitor' }] })).toEqual(['purchase', 'reward']);
  expect(heard({ scrap: 10, rocket: { hull: 60 } })).toEqual(['purchase', 'repair']);
});

test("an event's damage is heard, and a battle's is not heard again", () => {
  expect(heard({ rocket: { hull: 30 } }, { scene: { scene: { kind: 'event' } } })).toEqual(['impact.plain']);
  expect(heard({ rocket: { hull: 30 } }, { scene: { scene: { kind: 'battle' } } })).toEqual([]);
});
