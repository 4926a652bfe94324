import type { Encounter } from '../../battle/model/blueprints.ts';
import { itemAt } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { shuffled } from '../../core/shuffle.ts';
import { BOARDING_OBJECTIVES } from '../../deck/model/keys.ts';
import type { Entity } from '../../ecs/entity.ts';
import { MapNode, NODES, type NodeKind } from '../model/components.ts';
import { levelOf, luck, sectorOf, type RunScope } from '../model/scope.ts';

/** The kinds in each column: those that it always has, and those of which it may have one more. */
const COLUMNS: readonly { readonly always: readonly NodeKind[]; readonly maybe: readonly NodeKind[] }[] = [
  { always: ['start'], maybe: [] },
  { always: ['battle', 'battle'], maybe: ['battle'] },
  { always: ['event', 'derelict', 'event'], maybe: ['event', 'shop'] },
  { always: ['battle', 'elite', 'battle'], maybe: ['event'] },
  { always: ['event', 'shop', 'dock'], maybe: ['derelict', 'event'] },
  { always: ['battle', 'elite', 'battle'], maybe: ['event', 'elite'] },
  { always: ['dock', 'shop', 'dock'], maybe: [] },
  { always: ['boss'], maybe: [] },
];
export const BOSS_COLUMN = COLUMNS.length - 1;
const LANE_JITTER = 5;

/** Deals from a list in a random order, and starts again when it runs out, so that repeats lie far apart. */
function dealer<Item>(random: Random, items: readonly Item[]): () => Item {
  const order = shuffled(random, items);
  let dealt = 0;
  return () => itemAt(order, dealt++ % order.length);
}

/** Joins two columns so that no routes cross, and every node has a way in and a way out. */
function link(random: Random, from: readonly Entity[], to: readonly Entity[]): void {
  let [left, right] = [0, 0];
  for (;;) {
    itemAt(from, left).edit(MapNode).next.push(itemAt(to, right).id);
    const [isLastLeft, isLastRight] = [left === from.length - 1, right === to.length - 1];
    if (isLastLeft && isLastRight) return;
    const lean = (left + 1) / from.length - (right + 1) / to.length;
    if (isLastRight || (!isLastLeft && (lean === 0 ? random.fraction() < 0.5 : lean < 0))) left++;
    else right++;
  }
}

function furnisher(scope: RunScope, random: Random): (node: Entity) => void {
  const { battles, elites, bosses, hazards } = sectorOf(scope);
  const fights: Partial<Record<NodeKind, () => Encounter>> = {
    battle: dealer(random, battles),
    elite: dealer(random, elites),
    boss: dealer(random, bosses),
  };
  const nextReward = dealer(random, [
    'module',
    'module',
    'module',
    'upgrade',
    'upgrade',
    'drone',
    'crew',
  ] as const);
  const nextMission = dealer(random, BOARDING_OBJECTIVES);
  return (entity) => {
    const node = entity.edit(MapNode);
    node.encounter = fights[node.kind]?.().key ?? null;
    if (node.kind === 'derelict')
      Object.assign(node, { mission: nextMission(), reward: random.pick(['rare', 'drone']) });
    else if (node.encounter) node.reward = node.kind === 'battle' ? nextReward() : 'rare';
    const mayHaveHazard = node.encounter && node.kind !== 'boss' && node.column > 1 && hazards.length > 0;
    if (mayHaveHazard && random.fraction() * 100 < levelOf(scope).hazardPercent)
      node.hazard = random.pick(hazards).key;
  };
}

/** Replaces the map with a new one for the current sector, and gives its first node. */
export function chartSector(scope: RunScope): Entity {
  const { world } = scope;
  for (const node of world.select(NODES)) world.destroy(node);
  const random = luck(scope, 'map');
  const columns = COLUMNS.map(({ always, maybe }, column) => {
    const extra = maybe.length > 0 && random.fraction() < 0.5 ? [random.pick(maybe)] : [];
    return shuffled(random, [...always, ...extra]).map((kind, row, { length }) => {
      const jitter = length > 1 ? random.integer(-LANE_JITTER, LANE_JITTER) : 0;
      return world
        .spawn()
        .set(MapNode, { kind, column, lane: Math.round((100 * (row + 0.5)) / length) + jitter });
    });
  });
  for (const [index, column] of columns.slice(1).entries()) link(random, itemAt(columns, index), column);
  columns.flat().forEach(furnisher(scope, random));
  return itemAt(itemAt(columns, 0), 0);
}
