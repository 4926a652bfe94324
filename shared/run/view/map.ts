import type { Encounter } from '../../battle/model/blueprints.ts';
import type { EntityId } from '../../ecs/entity.ts';
import { SALVAGE } from '../fights/battle.ts';
import { currentNode } from '../map/travel.ts';
import { MapNode, NODES, type NodeKind } from '../model/components.ts';
import type { RunScope } from '../model/scope.ts';
import { wordsOf } from './named.ts';
import type { FightPreview, NodeView } from './types.ts';

function fightPreview(
  { name, brief, opening, waiting = [], hangar = [], conditions = [] }: Encounter,
  kind: NodeKind,
): FightPreview {
  const ships = [...opening, ...waiting, ...hangar];
  const objective = conditions.find((condition) => condition.kind === 'objective');
  const condition = ships.find(({ role }) => role === 'Boss')?.traits[0];
  return {
    name,
    brief,
    ships: ships.map(({ key }) => key),
    elements: [...new Set(ships.flatMap(({ element }) => element ?? []))],
    hasCapitalShip: ships.some(({ build }) => build === 'capital'),
    objective: objective ? wordsOf(objective) : null,
    condition: condition ? wordsOf(condition) : null,
    scrap: SALVAGE[kind === 'boss' || kind === 'elite' ? kind : 'battle'],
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
      fight: encounter ? fightPreview(content.encounters.get(encounter), kind) : null,
      hazard: hazard ? wordsOf(content.battle.conditions.get(hazard)) : null,
      mission,
      reward,
    };
  });
}
