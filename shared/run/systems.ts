import { defineSystem, type SystemType } from '../ecs/system.ts';
import { officersOf } from './crew.ts';
import { currentNode, enterSector } from './map/travel.ts';
import { Agenda, MapNode, Rocket, Voyage } from './model/components.ts';
import type { Ending } from './model/scene.ts';
import { cue, currentScene, type RunScope } from './model/scope.ts';

export function endRun({ root }: RunScope, ending: Ending): void {
  root.set(Agenda, { scenes: [{ kind: 'ending', ending }] });
}

/** Ends the run when the Rocket is destroyed or no officer is left, whatever was still to come. */
const EndingSystem = defineSystem('EndingSystem', (scope: RunScope) => {
  if (currentScene(scope)?.kind === 'ending') return;
  if (scope.root.get(Rocket).hull === 0) endRun(scope, 'destroyed');
  else if (officersOf(scope).length === 0) endRun(scope, 'deserted');
});

/** Moves on to the next sector once all is done at the end of this one. */
const SectorSystem = defineSystem('SectorSystem', (scope: RunScope) => {
  if (currentScene(scope) || currentNode(scope).get(MapNode).next.length > 0) return;
  enterSector(scope, scope.root.get(Voyage).sector + 1);
  cue(scope, { kind: 'sector' });
});

/** They run after every command, and after every fight. */
export const RUN_SYSTEMS: readonly SystemType<RunScope>[] = [EndingSystem, SectorSystem];
