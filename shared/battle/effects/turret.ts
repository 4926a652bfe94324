import { itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { leadEffect, resolveAbility } from '../abilities/resolve.ts';
import { enterPlay, spawnCharacter } from '../combat/presence.ts';
import { blueprintOf, foesOf, homeOf, inPlay, weakest } from '../combat/roster.ts';
import type { CharacterBlueprint } from '../model/blueprints.ts';
import { Quarry } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';
import { giveStatus, hasStatus } from '../statuses/bearing.ts';
import { BATTERY_TURNS } from '../statuses/catalogue.ts';

export function turretRefusal(scope: BattleScope, actor: Entity): string | undefined {
  const isOut = inPlay(scope).some(
    (other) => blueprintOf(scope, other).build === 'turret' && homeOf(other) === homeOf(actor),
  );
  return isOut ? 'One is already out.' : undefined;
}

/** Fires a turret's first ability at its quarry, or at the weakest foe once that is gone. */
export function fireTurret(scope: BattleScope, actor: Entity): void {
  const foes = foesOf(scope, actor);
  const target = foes.find(({ id }) => id === actor.get(Quarry).target) ?? weakest(foes);
  if (!target || hasStatus(actor, 'stunned')) return;
  resolveAbility({ scope, actor }, itemAt(blueprintOf(scope, actor).kit.abilities, 0), [target]);
}

export function launchTurret(blueprint: CharacterBlueprint): Effect {
  const shot = leadEffect(itemAt(blueprint.kit.abilities, 0));
  return {
    kind: 'turret',
    apply({ scope, actor }, quarry) {
      const turret = spawnCharacter(scope, blueprint, homeOf(actor)).set(Quarry, { target: quarry.id });
      enterPlay(scope, turret);
      giveStatus(scope, turret, 'battery');
    },
    score: (use, quarry) => shot.score(use, quarry) * BATTERY_TURNS,
    describe: () =>
      `Launches a fragile turret that fires at it by itself, as your turn ends, for ${BATTERY_TURNS} turns.`,
  };
}
