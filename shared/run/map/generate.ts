import type { Encounter } from '../../battle/model/blueprints.ts';
import { itemAt } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { shuffled } from '../../core/shuffle.ts';
import { BOARDING_OBJECTIVES } from '../../deck/model/keys.ts';
import type { DataOf } from '../../ecs/component.ts';
import type { Entity } from '../../ecs/entity.ts';
import { MapNode, NODES, Voyage, type NodeKind } from '../model/components.ts';
import type { RewardKind } from '../model/scene.ts';
import { isLastSector, levelOf, luck, sectorOf, type RunScope } from '../model/scope.ts';

interface Column {
  readonly always: readonly NodeKind[];
  /** It may have one of these as well. */
  readonly maybe: readonly NodeKind[];
  /** Its nodes lie in the order given. */
  readonly isFixed?: true;
}

const COLUMNS: readonly Column[] = [
  { always: ['start'], maybe: [] },
  { always: ['battle', 'battle'], maybe: ['battle'] },
  { always: ['event', 'derelict', 'event'], maybe: ['event', 'shop'] },
  { always: ['battle', 'elite', 'battle'], maybe: ['event'] },
  { always: ['event', 'shop', 'dock'], maybe: ['derelict', 'event'] },
  { always: ['battle', 'elite', 'battle'], maybe: ['battle', 'elite'] },
  // With a dock on either side, every node of the column before leads to one.
  { always: ['dock', 'shop', 'dock'], maybe: [], isFixed: true },
  { always: ['boss'], maybe: [] },
];
const LANE_JITTER = 5;
const BATTLE_REWARDS: readonly RewardKind[] = ['module', 'module', 'upgrade', 'upgrade', 'drone', 'crew'];
const DERELICT_REWARDS: readonly RewardKind[] = ['rare', 'drone'];

/** Deals from a list in turn, and starts again when it runs out, so that repeats lie far apart. */
function dealer<Item>(items: readonly Item[]): () => Item {
  let dealt = 0;
  return () => itemAt(items, dealt++ % items.length);
}

export function hasCapitalShip({ opening, waiting = [] }: Encounter): boolean {
  return [...opening, ...waiting].some(({ build }) => build === 'capital');
}

/** A run opens on capital ships, so that its first victory offers a deck to board. */
function battleOrder(scope: RunScope, random: Random): Encounter[] {
  const order = shuffled(random, sectorOf(scope).battles);
  return scope.root.get(Voyage).sector === 0
    ? order.toSorted((a, b) => Number(hasCapitalShip(b)) - Number(hasCapitalShip(a)))
    : order;
}

/** Joins two columns so that no routes cross, and every node has a way in and a way out. */
function link(random: Random, from: readonly Entity[], to: readonly Entity[]): void {
  const fansDown = random.fraction() < 0.5;
  let [left, right] = [0, 0];
  for (;;) {
    itemAt(from, left).edit(MapNode).next.push(itemAt(to, right).id);
    const [isLastLeft, isLastRight] = [left === from.length - 1, right === to.length - 1];
    if (isLastLeft && isLastRight) return;
    const lean = (left + 1) / from.length - (right + 1) / to.length;
    if (isLastRight || (!isLastLeft && (lean === 0 ? !fansDown : lean < 0))) left++;
    else right++;
  }
}

function furnisher(scope: RunScope, random: Random): (node: Entity) => void {
  const { elites, bosses, hazards } = sectorOf(scope);
  const nextBattle = dealer(battleOrder(scope, random));
  const nextElite = dealer(shuffled(random, elites));
  const nextReward = dealer(shuffled(random, BATTLE_REWARDS));
  const nextMission = dealer(shuffled(random, BOARDING_OBJECTIVES));

  function drawHazard(column: number): string | null {
    const isHazardous =
      column > 1 && hazards.length > 0 && random.fraction() * 100 < levelOf(scope).hazardPercent;
    return isHazardous ? random.pick(hazards).key : null;
  }

  function contentsOf(kind: NodeKind, column: number): Partial<DataOf<typeof MapNode>> {
    switch (kind) {
      case 'battle':
        return { encounter: nextBattle().key, reward: nextReward(), hazard: drawHazard(column) };
      case 'elite':
        return { encounter: nextElite().key, reward: 'rare', hazard: drawHazard(column) };
      case 'boss':
        return { encounter: random.pick(bosses).key, reward: isLastSector(scope) ? null : 'rare' };
      case 'derelict':
        return { mission: nextMission(), reward: random.pick(DERELICT_REWARDS) };
      default:
        return {};
    }
  }

  return (entity) => {
    const node = entity.edit(MapNode);
    Object.assign(node, contentsOf(node.kind, node.column));
  };
}

/** Replaces the map with a new one for the current sector, and gives its first node. */
export function chartSector(scope: RunScope): Entity {
  const { world } = scope;
  for (const node of world.select(NODES)) world.destroy(node);
  const random = luck(scope, 'map');
  const columns = COLUMNS.map(({ always, maybe, isFixed }, column) => {
    const extra = maybe.length > 0 && random.fraction() < 0.5 ? [random.pick(maybe)] : [];
    const kinds = isFixed ? always : shuffled(random, [...always, ...extra]);
    return kinds.map((kind, row, { length }) => {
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
