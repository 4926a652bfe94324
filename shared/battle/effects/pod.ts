import { itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { enterPlay, leavePlay, spawnCharacter } from '../combat/presence.ts';
import type { CharacterBlueprint } from '../model/blueprints.ts';
import { Boarding, CombatRoot, Interruption, Terms } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';
import { isHeldOff } from './countdown.ts';
import { launchRefusal } from './launch.ts';

/** The player has this many turns in which to stop a pod. */
const POD_TURNS = 2;
const POD_WORTH = 20;
const BOARDED = 'Boarders on deck';

export function podRefusal(scope: BattleScope, actor: Entity): string | undefined {
  if (scope.root.get(Terms).stations.length === 0) return 'There is no station left to raid.';
  return launchRefusal(scope, actor);
}

/** Counts down a turn of the pod's flight. On landing, the battle waits for the fight on the Rocket's deck. */
export function flyPod(scope: BattleScope, pod: Entity): void {
  const boarding = pod.edit(Boarding);
  if (isHeldOff(pod) || boarding.launched === scope.root.get(CombatRoot).round || --boarding.turns > 0)
    return;
  // A defence comes at most once a battle.
  scope.root.edit(Terms).stations = [];
  scope.root.set(Interruption, { reason: BOARDED, station: boarding.station });
  leavePlay(scope, pod, 'landed');
  scope.emit({ type: 'interrupted', reason: BOARDED });
}

export function launchPod(blueprint: CharacterBlueprint): Effect {
  return {
    kind: 'pod',
    apply({ scope }) {
      const { round } = scope.root.get(CombatRoot);
      const { stations } = scope.root.get(Terms);
      const pod = spawnCharacter(scope, blueprint, 'enemy');
      const station = itemAt(stations, (pod.id + round) % stations.length);
      enterPlay(scope, pod.set(Boarding, { station, turns: POD_TURNS, launched: round }));
    },
    score: () => POD_WORTH,
    describe: () => `Launches a boarding pod, which lands on the Rocket after ${POD_TURNS} turns.`,
  };
}
