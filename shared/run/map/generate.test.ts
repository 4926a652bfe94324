import { expect, test } from 'vitest';
import { forAnySeed } from '../testing/seeds.ts';
import { trip } from '../testing/trip.ts';

const after = (nodes, node) => node.next.map((id) => nodes.find((other) => other.id === id));

function routes(nodes, from = nodes[0]) {
  if (from.next.length === 0) return [[from]];
  return after(nodes, from).flatMap((next) => routes(nodes, next).map((rest) => [from, ...rest]));
}

const count = (route, ...kinds) => route.filter(({ kind }) => kinds.includes(kind)).length;
const forAnyMap = (check) => forAnySeed(100, (seed) => check(trip({ seed }).view.nodes));

test('every node is on a route of six stops from the start to the boss', () =>
  forAnyMap((nodes) => {
    expect(new Set(routes(nodes).flat()).size).toBe(nodes.length);
    const shapes = routes(nodes).map((route) => `${route[0].kind} ${route.length - 2} ${route.at(-1).kind}`);
    expect(new Set(shapes)).toEqual(new Set(['start 6 boss']));
  }));

test('no routes cross, and every node is on the map', () =>
  forAnyMap((nodes) => {
    const legs = nodes.flatMap((from) => after(nodes, from).map((to) => ({ from, to })));
    const cross = (a, b) =>
      a.from.column === b.from.column && a.from.lane < b.from.lane && a.to.lane > b.to.lane;
    expect(legs.filter((a) => legs.some((b) => cross(a, b)))).toEqual([]);
    expect(nodes.filter(({ lane }) => lane <= 0 || lane >= 100)).toEqual([]);
  }));

test('any route has two or three battles, and at most two derelicts', () =>
  forAnyMap((nodes) => {
    const battles = routes(nodes).map((route) => count(route, 'battle', 'elite'));
    expect([2, 3]).toEqual(expect.arrayContaining(battles));
    expect(Math.max(...routes(nodes).map((route) => count(route, 'derelict')))).toBeLessThanOrEqual(2);
  }));

test('wherever the Rocket is, it can still make a dock its last stop before the boss', () =>
  forAnyMap((nodes) => {
    const early = nodes.filter(({ column }) => column < nodes.at(-1).column - 1);
    expect(
      early.filter((node) => !routes(nodes, node).some((route) => route.at(-2).kind === 'dock')),
    ).toEqual([]);
  }));

test('every map has every kind of node', () =>
  forAnyMap((nodes) => expect(new Set(nodes.map(({ kind }) => kind)).size).toBe(8)));

test('whichever way a run starts, its first battle has a capital ship to cripple', () =>
  forAnyMap((nodes) => {
    expect(nodes.filter(({ state, fight }) => state === 'open' && !fight.hasCapitalShip)).toEqual([]);
  }));

test('hazards follow the level, and spare the first jump and the boss', () => {
  const hazardous = (hazardPercent) =>
    trip({ hazardPercent })
      .view.nodes.filter(({ hazard }) => hazard)
      .map(({ id }) => id);
  const later = trip().view.nodes.filter(({ kind, column, fight }) => fight && column > 1 && kind !== 'boss');
  expect(hazardous(0)).toEqual([]);
  expect(hazardous(100)).toEqual(later.map(({ id }) => id));
});

test('what happens in one sector never changes the map of the next', () => {
  const chart = (journey) =>
    journey
      .visit('boss')
      .getThrough()
      .view.nodes.map(({ kind, lane, fight }) => [kind, lane, fight?.name]);
  expect(chart(trip().visit('shop').getThrough().visit('derelict').choose('Board it').getThrough())).toEqual(
    chart(trip()),
  );
});
