import { defineSystem, type SystemType } from '../ecs/system.ts';
import { canHappen } from './changes/table.ts';
import { officersOf } from './crew.ts';
import { currentNode, enterSector, sceneAt } from './map/travel.ts';
import { Agenda, MapNode, Rocket, Voyage } from './model/components.ts';
import type { Ending } from './model/scene.ts';
import { cue, currentScene, endScene, type RunScope } from './model/scope.ts';
import { drawPrize } from './rewards.ts';

export function endRun({ root }: RunScope, ending: Ending): void {
  root.set(Agenda, { scenes: [{ kind: 'ending', ending }] });
}

/** Ends the run when the Rocket is destroyed or no officer is left, whatever was still to come. */
const EndingSystem = defineSystem('EndingSystem', (scope: RunScope) => {
  if (currentScene(scope)?.kind === 'ending') return;
  if (scope.root.get(Rocket).hull === 0) endRun(scope, 'destroyed');
  else if (officersOf(scope).length === 0) endRun(scope, 'deserted');
});

/** Draws what is at a node only when its turn comes, so that it suits the run as an ambush has left it. */
const ArrivalSystem = defineSystem('ArrivalSystem', (scope: RunScope) => {
  if (currentScene(scope) || !scope.root.get(Voyage).isArriving) return;
  scope.root.edit(Voyage).isArriving = false;
  cue(scope, sceneAt(scope, currentNode(scope)));
});

/** Draws a crippled ship's prize anew if the victory's reward, which is picked first, has left no room for it. */
const PrizeSystem = defineSystem('PrizeSystem', (scope: RunScope) => {
  const scene = currentScene(scope);
  if (scene?.kind !== 'hulk' || canHappen(scope, scene.raid.prize)) return;
  endScene(scope);
  cue(scope, { ...scene, raid: { ...scene.raid, prize: drawPrize(scope) } });
});

/** Moves on to the next sector once all is done at the end of this one. */
const SectorSystem = defineSystem('SectorSystem', (scope: RunScope) => {
  if (currentScene(scope) || currentNode(scope).get(MapNode).next.length > 0) return;
  enterSector(scope, scope.root.get(Voyage).sector + 1);
  cue(scope, { kind: 'sector' });
});

/** They run after every command, and after every fight. */
export const RUN_SYSTEMS: readonly SystemType<RunScope>[] = [
  EndingSystem,
  ArrivalSystem,
  PrizeSystem,
  SectorSystem,
];
