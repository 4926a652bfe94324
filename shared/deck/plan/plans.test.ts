import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { beside, contains, pointsIn } from '../../core/geometry.ts';
import { Random } from '../../core/random.ts';
import { generateArena } from './arena.ts';
import { rocketDeck } from './rocket.ts';
import { generateShip } from './ship.ts';
import { planSchema, ROOM_KINDS } from './types.ts';

const key = ({ x, y }) => `${x},${y}`;
const luck = (number) => Random.seeded(`${number}`, 'plan');

/** Every tile that can be walked to from the breach. */
function reachable(plan, walledUp = []) {
  const blocked = new Set([...plan.props.flatMap(pointsIn), ...walledUp].map(key));
  const reached = new Map([[key(plan.breach.inside), plan.breach.inside]]);
  for (const tile of reached.values()) {
    for (const next of beside(tile))
      if ('.+'.includes(plan.rows[next.y][next.x]) && !blocked.has(key(next))) reached.set(key(next), next);
  }
  return reached;
}

function expectSound(plan) {
  const reached = reachable(plan);
  const furniture = plan.props.flatMap(pointsIn);
  expect(planSchema.parse(plan)).toEqual(plan);
  expect(new Set(furniture.map(key)).size).toBe(furniture.length);
  expect(reached.size + furniture.length).toBe(plan.rows.join('').replaceAll(/[^.+]/g, '').length);
  expect(plan.props.filter(({ front }) => !beside(front).some((tile) => reached.has(key(tile))))).toEqual([]);
  expect(plan.rows[plan.breach.y][plan.breach.x]).toBe('#');
  expect(plan.rows[2 * plan.breach.y - plan.breach.inside.y]?.[plan.breach.x] ?? ' ').toBe(' ');
}

const forShips = (numRuns, check) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), (number) => check(generateShip(luck(number), 'reactor'))),
    { seed: 1, numRuns },
  );
const hasProp = (plan, room, kind) =>
  plan.props.some((prop) => prop.kind === kind && plan.rooms[prop.room].kind === room);

test('on a ship, every tile and every prop can be reached from the breach', () => forShips(100, expectSound));

test('a ship fits the screen, and has every kind of room and all that the objectives need', () =>
  forShips(200, (plan) => {
    expect(plan.width).toBeLessThanOrEqual(48);
    expect(plan.height).toBeLessThanOrEqual(24);
    expect(new Set(plan.rooms.map(({ kind }) => kind))).toEqual(new Set(ROOM_KINDS));
    const needs = [
      ['reactor', 'reactor'],
      ['brig', 'cell'],
      ['armoury', 'chest'],
      ['hold', 'chest'],
      ['bridge', 'helm'],
    ];
    expect(needs.filter(([room, kind]) => !hasProp(plan, room, kind))).toEqual([]);
  }));

test('without cutting a lock, every room but the vaults has two routes', () =>
  forShips(10, (plan) => {
    const locked = plan.doors.filter(({ state }) => state === 'locked');
    for (const door of plan.doors) {
      const tiles = [...reachable(plan, [...locked, door]).values()];
      const cutOff = plan.rooms.filter((room) => !tiles.some((tile) => contains(room, tile)));
      expect(cutOff.map(({ kind }) => kind).sort()).toEqual(['armoury', 'brig']);
    }
  }));

test('the Rocket is the same every time but for its breach, and has its stations, mess and bunks', () => {
  const plan = rocketDeck(luck(1), 'bridge');
  expectSound(plan);
  expect({ ...rocketDeck(luck(2), 'reactor'), breach: plan.breach }).toEqual(plan);
  const needs = {
    bridge: 'helm',
    reactor: 'reactor',
    gunnery: 'cannon',
    hangar: 'cradle',
    mess: 'table',
    bunks: 'bunk',
  };
  expect(Object.entries(needs).filter(([room, kind]) => !hasProp(plan, room, kind))).toEqual([]);
});

test.for([600, 4500])('an arena of %i tiles is about that size', (area) => {
  const plan = generateArena(luck(1), area);
  expectSound(plan);
  expect(plan.rows.join('').replaceAll(/[^.]/g, '').length / area).toBeCloseTo(1, 0);
});
