import { STATIONS, type StationKey } from '../deck/model/keys.ts';
import type { EntityId } from '../ecs/entity.ts';
import { assign } from './crew.ts';
import { currentNode, jumpTo } from './map/travel.ts';
import { MapNode, Officer } from './model/components.ts';
import type { Scene } from './model/scene.ts';
import { currentScene, isMidBattle, type RunScope } from './model/scope.ts';
import { choose, optionsOf } from './scenes/choose.ts';
import { endRun } from './systems.ts';

export type RunCommand =
  | { readonly type: 'jump'; readonly node: EntityId }
  /** By its place in the scene's list, from 0. */
  | { readonly type: 'choose'; readonly option: number }
  | { readonly type: 'assign'; readonly officer: EntityId; readonly station: StationKey }
  | { readonly type: 'abandon' };

const FIGHTS: ReadonlySet<Scene['kind']> = new Set(['battle', 'boarding', 'defence']);
const FIGHT_FIRST = 'There is a fight to finish first.';

/** The reason that a command is refused, or else the function that carries it out. Asking changes nothing. */
export function ruleOn(scope: RunScope, command: RunCommand): string | (() => void) {
  const scene = currentScene(scope);
  if (scene?.kind === 'ending') return 'The run is over.';
  if (command.type === 'abandon') return () => endRun(scope, 'abandoned');
  if (scene && FIGHTS.has(scene.kind)) return FIGHT_FIRST;
  switch (command.type) {
    case 'jump':
      if (scene) return 'There is a choice to make first.';
      if (!currentNode(scope).get(MapNode).next.includes(command.node))
        return 'No route leads there from here.';
      return () => jumpTo(scope, scope.world.get(command.node));
    case 'choose': {
      const option = scene && optionsOf(scope, scene)[command.option];
      if (!scene || !option) return 'There is no such choice.';
      return option.refusal ?? (() => choose(scope, scene, option));
    }
    case 'assign': {
      if (isMidBattle(scope)) return FIGHT_FIRST;
      const officer = scope.world.find(command.officer);
      if (!officer?.has(Officer)) return 'There is no such officer.';
      return STATIONS.includes(command.station)
        ? () => assign(scope, officer, command.station)
        : 'There is no such station.';
    }
    default:
      return `There is no such command: ${JSON.stringify(command)}.`;
  }
}
