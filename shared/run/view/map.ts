import type { Encounter } from '../../battle/model/blueprints.ts';
import type { EntityId } from '../../ecs/entity.ts';
import { salvageFor } from '../fights/battle.ts';
import { hasCapitalShip } from '../map/generate.ts';
import { currentNode } from '../map/travel.ts';
import { MapNode, NODES, type NodeKind } from '../model/components.ts';
import type { RunScope } from '../model/scope.ts';
import { rewardOnOffer } from '../rewards.ts';
import { wordsOf } from './named.ts';
import type { FightPreview, NodeView } from './types.ts';

function fightPreview(scope: RunScope, encounter: Encounter, kind: NodeKind): FightPreview {
  const { name, brief, opening, waiting = [], hangar = [], conditions = [] } = encounter;
  const ships = [...opening, ...waiting, ...hangar];
  const objective = conditions.find((condition) => condition.kind === 'objective');
  const boss = ships.find(({ role }) => role === 'Boss');
  const condition = boss?.traits[0];
  return {
    name,
    brief,
    ships: ships.map(({ key }) => key),
    elements: [...new Set(ships.flatMap(({ element }) => element ?? []))],
    hasCapitalShip: hasCapitalShip(encounter),
    objective: objective ? wordsOf(objective) : null,
    boss: boss ? wordsOf(boss) : null,
    condition: condition ? wordsOf(condition) : null,
    scrap: salvageFor(scope, kind === 'boss' || kind === 'elite' ? kind : 'battle'),
  };
}

export function nodeViews(scope: RunScope): NodeView[] {
  const { world, content } = scope;
  const here = currentNode(scope);
  const open = here.get(MapNode).next;
  const reachable = new Set<EntityId>(open);
  // A set is iterated as it grows, so this reaches the end of the map.
  for (const id of reachable) for (const next of world.get(id).get(MapNode).next) reachable.add(next);

  function stateOf(id: EntityId, visited: boolean): NodeView['state'] {
    if (visited) return id === here.id ? 'here' : 'visited';
    if (open.includes(id)) return 'open';
    return reachable.has(id) ? 'ahead' : 'missed';
  }

  return world.select(NODES).map((entity) => {
    const { kind, column, lane, next, visited, encounter, hazard, mission, reward } = entity.get(MapNode);
    return {
      id: entity.id,
      kind,
      column,
      lane,
      next: [...next],
      state: stateOf(entity.id, visited),
      fight: encounter ? fightPreview(scope, content.encounters.get(encounter), kind) : null,
      hazard: hazard ? wordsOf(content.battle.conditions.get(hazard)) : null,
      mission,
      reward: reward && rewardOnOffer(scope, reward),
    };
  });
}
