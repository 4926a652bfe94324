import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { z } from '../zod.ts';
import { defineComponent, defineTag } from './component.ts';
import { defineQuery, splitQuery } from './query.ts';
import { snapshotSchema } from './snapshot.ts';
import { defineSystem } from './system.ts';
import { World } from './world.ts';

const Hull = defineComponent('Hull', { points: z.int().default(30) });
const Cargo = defineComponent('Cargo', { items: z.array(z.string()).default([]) });
const Marked = defineTag('Marked');
const TYPES = [Hull, Cargo, Marked];
const marked = defineQuery(Marked);
const ids = (entities) => entities.map((entity) => entity.id);

function worldOf(count) {
  const world = new World(TYPES);
  const entities = Array.from({ length: count }, () => world.spawn().set(Marked));
  return { world, entities };
}

describe('components', () => {
  test('a field left out takes its default', () => {
    expect(new World(TYPES).spawn().set(Hull, {}).get(Hull).points).toBe(30);
  });

  test('worlds that register in different orders keep their components apart', () => {
    const first = new World(TYPES).spawn().set(Hull, { points: 1 });
    const second = new World(TYPES.toReversed()).spawn().set(Cargo, { items: ['ore'] });
    expect([first.get(Hull).points, first.has(Cargo)]).toEqual([1, false]);
    expect([second.get(Cargo).items, second.has(Hull)]).toEqual([['ore'], false]);
  });

  test('a type that the world was not given is refused', () => {
    expect(() => new World([Hull]).spawn().set(Marked)).toThrow('does not know Marked');
  });

  test('two types cannot share a name', () => {
    expect(() => new World([Marked, defineTag('Marked')])).toThrow('Two components are named Marked');
  });

  test('setting a component again replaces its values', () => {
    const entity = new World(TYPES).spawn().set(Hull, { points: 1 }).set(Hull, { points: 2 });
    expect(entity.get(Hull).points).toBe(2);
  });

  test('a component can be removed, added and removed again in one frame', () => {
    const { world, entities } = worldOf(1);
    const flicker = defineSystem('Flicker', () => entities[0].remove(Marked).set(Marked).remove(Marked));
    world.addSystems([flicker], {});
    world.execute();
    expect(world.select(marked)).toEqual([]);
  });

  test('an array is shared with neither its source nor its default', () => {
    const world = new World(TYPES);
    const items = ['ore'];
    world.spawn().set(Cargo, { items }).edit(Cargo).items.push('ice');
    world.spawn().set(Cargo, {}).edit(Cargo).items.push('ice');
    expect(items).toEqual(['ore']);
    expect(world.spawn().set(Cargo, {}).get(Cargo).items).toEqual([]);
  });
});

describe('entities', () => {
  test('a stale handle or id never comes back as somebody else', () => {
    const { world, entities } = worldOf(1);
    world.destroy(entities[0]);
    const newcomer = world.spawn().set(Marked);
    expect(newcomer.id).not.toBe(entities[0].id);
    expect([entities[0].alive, entities[0].has(Marked), world.find(entities[0].id)]).toEqual([
      false,
      false,
      undefined,
    ]);
    expect(() => entities[0].set(Hull, {})).toThrow('destroyed');
  });

  test('destroying one twice evicts no other', () => {
    const { world, entities } = worldOf(3);
    world.destroy(entities[0]);
    world.destroy(entities[0]);
    world.execute();
    expect(ids(world.select(marked))).toEqual([2, 3]);
  });

  test('children go with their parent', () => {
    const { world, entities } = worldOf(2);
    const child = world.spawn(entities[0]).set(Marked);
    expect(entities[0].children).toEqual([child]);
    world.destroy(entities[0]);
    expect(ids(world.select(marked))).toEqual([2]);
  });
});

describe('queries and systems', () => {
  test('a loop that removes components still visits every entity', () => {
    const { world } = worldOf(6);
    const visited = world.select(marked).map((entity) => entity.remove(Marked).id);
    expect(visited).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('results are in order of id, whatever their history', () => {
    const { world, entities } = worldOf(3);
    world.select(marked);
    entities[0].remove(Marked).set(Marked);
    expect(ids(world.select(marked))).toEqual([1, 2, 3]);
  });

  test('systems run in the order given, with their own world’s scope', () => {
    const systems = ['b', 'a', 'c'].map((name) => defineSystem(name, (log) => log.push(name)));
    const logs = [[], []];
    const worlds = logs.map((log) => {
      const world = new World(TYPES);
      world.addSystems(systems, log);
      return world;
    });
    worlds[0].execute();
    expect(logs).toEqual([['b', 'a', 'c'], []]);
  });

  test('ECSY is given a fixed delta, not one from the clock', () => {
    const world = new World(TYPES);
    const idle = defineSystem('Idle', () => {});
    const execute = vi.spyOn(idle.ecsyClass.prototype, 'execute');
    world.addSystems([idle], {});
    world.execute();
    expect(execute).toHaveBeenCalledExactlyOnceWith(1, 0);
  });
});

describe('snapshots', () => {
  const edits = fc.array(fc.tuple(fc.nat(5), fc.nat(20)), { maxLength: 40 });

  function apply(world, [kind, pick]) {
    const { entities } = world.snapshot();
    const entity = world.find(entities[pick % entities.length]?.id);
    if (kind === 0 || !entity) world.spawn();
    else if (kind === 1) world.spawn(entity).set(Hull, { points: pick });
    else if (kind === 2) entity.set(Marked).set(Cargo, { items: [`${pick}`] });
    else if (kind === 3) entity.remove(Marked);
    else if (kind === 4) world.destroy(entity);
    else entity.set(Hull, { points: pick });
  }

  test('going back to the same snapshot again and again undoes any change', async () => {
    const property = fc.property(edits, fc.array(edits), (before, detours) => {
      const world = new World(TYPES);
      for (const edit of before) apply(world, edit);
      const [snapshot, matches] = [world.snapshot(), ids(world.select(marked))];
      for (const detour of detours) {
        for (const edit of detour) apply(world, edit);
        world.restore(snapshot);
      }
      expect(world.snapshot()).toEqual(snapshot);
      expect(ids(world.select(marked))).toEqual(matches);
    });
    await fc.assert(property, { seed: 1 });
  });

  test('any world restored over any other equals its source, and goes on alike', async () => {
    const property = fc.property(edits, edits, edits, (before, unrelated, after) => {
      const [source, copy] = [new World(TYPES), new World(TYPES)];
      for (const edit of before) apply(source, edit);
      for (const edit of unrelated) apply(copy, edit);
      copy.select(marked);
      copy.restore(snapshotSchema(TYPES).parse(JSON.parse(JSON.stringify(source.snapshot()))));
      for (const edit of after) for (const world of [source, copy]) apply(world, edit);
      expect(copy.snapshot()).toEqual(source.snapshot());
      expect(ids(copy.select(marked))).toEqual(ids(source.select(marked)));
    });
    await fc.assert(property, { seed: 1 });
  });

  test('a snapshot shares no object with the world, either way', () => {
    const world = new World(TYPES);
    const entity = world.spawn().set(Cargo, { items: ['ore'] });
    const snapshot = world.snapshot();
    entity.edit(Cargo).items.push('ice');
    world.restore(snapshot);
    entity.edit(Cargo).items.push('gas');
    world.restore(snapshot);
    expect(entity.get(Cargo).items).toEqual(['ore']);
    expect(snapshot.entities[0].components).toEqual({ Cargo: { items: ['ore'] } });
  });

  const stored = (components, parent = null) => ({ nextId: 2, entities: [{ id: 1, parent, components }] });

  test('a field added since the save takes its default', () => {
    expect(snapshotSchema(TYPES).parse(stored({ Hull: {} }))).toEqual(stored({ Hull: { points: 30 } }));
  });

  test.each([
    ['an unknown component', stored({ Ghost: {} }), 'Unknown component'],
    ['a field of the wrong type', stored({ Hull: { points: 'many' } }), 'expected number'],
    ['a missing parent', stored({}, 7), 'parent is missing'],
  ])('%s is refused', (_, snapshot, message) => {
    expect(() => snapshotSchema(TYPES).parse(snapshot)).toThrow(message);
  });
});

test('a split query deals its matches by id, and keeps up as they come and go', () => {
  const { world, entities } = worldOf(6);
  const shares = splitQuery(marked, 2);
  const dealt = () => shares.map((share) => ids(world.select(share)));
  expect(dealt()).toEqual([
    [2, 4, 6],
    [1, 3, 5],
  ]);
  entities[0].remove(Marked);
  world.destroy(entities[3]);
  world.spawn().set(Marked);
  entities[0].set(Marked);
  expect(dealt()).toEqual([
    [2, 6],
    [1, 3, 5, 7],
  ]);
});

test('a query first asked after entities were destroyed finds the rest', () => {
  const { world, entities } = worldOf(5);
  for (const index of [1, 4, 0]) world.destroy(entities[index]);
  world.spawn().set(Marked);
  expect(ids(world.select(marked))).toEqual([3, 4, 6]);
});
