import { expect, test } from 'vitest';
import { defineTag } from '../../ecs/component.ts';
import { fall } from '../combat/health.ts';
import { Busy } from '../model/busy.ts';
import { Aggressor, Vulnerable } from '../model/components.ts';
import { hall, stage, testGun } from '../testing/stage.ts';
import { defineMachine } from './control.ts';

function duel(x, sketch) {
  const deck = stage(sketch);
  const ash = deck.officer(2, 2);
  return { deck, ash, foe: deck.put('dummy', x, 2), state: () => ash.get(Aggressor).state };
}

test('it walks into range of a foe in sight, and no further', () => {
  const { deck, ash } = duel(2 + testGun.sight);
  deck.run(300);
  expect(deck.see(ash).tile).toEqual({ x: 2 + testGun.sight - testGun.range, y: 2 });
  expect(deck.events('hit').length).toBeGreaterThan(0);
});

test.for([
  ['beyond its sight', () => duel(3 + testGun.sight)],
  ['behind a pillar', () => duel(5, ['......', '..P...'])],
  ['behind a shut door', () => duel(5, ['..#...', '..+...'])],
  [
    'that is not vulnerable',
    () => {
      const scene = duel(4);
      scene.foe.remove(Vulnerable);
      return scene;
    },
  ],
])('it ignores a foe %s', ([, arrange]) => {
  const { deck, ash } = arrange();
  deck.run(120);
  expect(deck.see(ash)).toMatchObject({ activity: 'Idle', x: 2, y: 2 });
});

test('do-attack takes the pose and schedules the hit, and wait-attack waits it out', () => {
  const { deck, ash, state } = duel(4);
  deck.until(() => state() === 'do-attack');
  deck.until(() => state() === 'wait-attack', 5);
  const start = deck.deck.now;
  expect(deck.see(ash)).toMatchObject({ pose: testGun.pose, poseSince: start });
  expect(deck.until(() => state() !== 'wait-attack')).toBeGreaterThan(testGun.windup);
  expect(state()).toBe('cooldown');
  expect(deck.events('hit')).toMatchObject([{ tick: start + testGun.windup, amount: 10 }]);
});

test('attacks keep to the cooldown', () => {
  const { deck } = duel(4);
  deck.run(400);
  const ticks = deck.events('hit').map(({ tick }) => tick);
  const gaps = new Set(ticks.slice(1).map((tick, index) => tick - ticks[index]));
  expect([...gaps]).toEqual([testGun.cooldown + 5]);
});

test('each entity thinks on every fifth tick, and not all on the same one', () => {
  const Thinker = defineTag('Thinker');
  const thoughts = new Map();
  const think = ({ now }, { id }) => thoughts.getOrInsert(id, []).push(now);
  const deck = stage(hall(), {
    machines: [defineMachine({ key: 'thinker', component: Thinker, think, word: () => '' })],
  });
  for (let x = 1; x <= 5; x++) deck.put('dummy', x, 1).set(Thinker);
  deck.run(10);
  expect([...thoughts.values()]).toEqual([1, 2, 3, 4, 5].map((tick) => [tick, tick + 5]));
});

test('the aggressor is phased', () => {
  const { deck, ash, state } = duel(9);
  const phases = new Set();
  let last = state();
  deck.run(400, () => {
    if (state() !== last) phases.add(deck.deck.now % 5);
    last = state();
  });
  expect([...phases]).toEqual([ash.id % 5]);
});

test('the beam starts at the offset of the weapon, on the side that it faces, and a number floats off the target', () => {
  const deck = stage();
  deck.officer(2, 2);
  const pirate = deck.put('pirate', 5, 2);
  deck.until(() => deck.events('scroller').length === 2);
  const { x, y } = testGun.offset;
  expect(
    deck
      .events('beam')
      .map(({ from }) => from)
      .sort((a, b) => a.x - b.x),
  ).toEqual([
    { x: 2 + x, y: 2 + y },
    { x: 5 - x, y: 2 + y },
  ]);
  expect(deck.events('scroller')).toContainEqual(
    expect.objectContaining({ target: pirate.id, text: '10', style: testGun.scroller }),
  );
});

test('anything that is given the component attacks', () => {
  const deck = stage();
  deck.put('captive', 2, 2).set(Aggressor, { weapon: 'testGun' });
  deck.put('dummy', 4, 2);
  deck.run(60);
  expect(deck.events('hit')).toHaveLength(1);
});

test('many can attack one target, and they let go when it goes', () => {
  const deck = stage();
  const squad = [1, 2, 3].map((y) => deck.officer(2, y));
  const foe = deck.put('dummy', 4, 2);
  deck.run(10);
  expect(squad.map((officer) => officer.get(Busy).target)).toEqual([foe.id, foe.id, foe.id]);
  deck.until(() => !foe.alive);
  deck.run(40);
  expect(squad.map((officer) => officer.get(Busy).owner)).toEqual([null, null, null]);
});

test.for(['shooter', 'target'])(
  'if the %s goes during the wind-up, nobody who takes its place is hit',
  (party) => {
    const { deck, ash, foe, state } = duel(4);
    deck.until(() => state() === 'wait-attack');
    fall(deck.scope, party === 'shooter' ? ash : foe);
    deck.put(party === 'shooter' ? 'captive' : 'dummy', party === 'shooter' ? 2 : 4, 2);
    deck.run(testGun.windup + 1);
    expect([...deck.events('hit'), ...deck.events('beam')]).toEqual([]);
  },
);

test('a target that cannot be reached is dropped', () => {
  const { deck, ash, foe } = duel(9, ['...c......', '...c......', '...c......']);
  deck.order(ash, { type: 'attack', target: foe.id });
  deck.run(20);
  expect(deck.events('orderDropped')).toHaveLength(1);
  expect(deck.see(ash)).toMatchObject({ activity: 'Idle', x: 2 });
});
