import { best, sum } from '../../core/lists.ts';
import type { DataOf } from '../../ecs/component.ts';
import type { Entity } from '../../ecs/entity.ts';
import { dataOf, ownerOf } from '../abilities/populate.ts';
import { legalTargets, takesTarget } from '../abilities/targets.ts';
import { blueprintOf, roleOf, sturdiest, teamOf, weakest } from '../combat/roster.ts';
import type { Preference } from '../model/blueprints.ts';
import type { AiAbilitySelection } from '../model/components.ts';
import type { Effect, Use } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';

/** One percent of charge, in hull points. */
export const CHARGE_WORTH = 0.3;
const PREFERRED = 1.5;

interface PreferenceData {
  readonly text: string;
  readonly pick: (targets: readonly Entity[]) => Entity | undefined;
}

export const PREFERENCES: Readonly<Record<Preference, PreferenceData>> = {
  rocket: {
    text: 'Goes for the Rocket.',
    pick: (targets) => targets.find((one) => roleOf(one) === 'Master'),
  },
  weakest: { text: 'Goes for the weakest ship.', pick: weakest },
  sturdiest: {
    text: 'Goes for the sturdiest drone.',
    pick: (targets) => sturdiest(targets.filter((one) => roleOf(one) !== 'Master')),
  },
};

/** A ward draws those that would go for a drone, or protecting it would ask nothing of the player. */
function preferredTarget({ scope, actor }: Use, targets: readonly Entity[]): Entity | undefined {
  const { preference } = blueprintOf(scope, actor);
  if (!preference) return undefined;
  const ward = targets.find((one) => preference !== 'rocket' && blueprintOf(scope, one).build === 'ward');
  return ward ?? PREFERENCES[preference].pick(targets);
}

function swing(use: Use, effects: readonly Effect[], target: Entity): number {
  const forTarget = sum(effects, (effect) => effect.score(use, target));
  return teamOf(target) === teamOf(use.actor) ? forTarget : -forTarget;
}

/** The ability's best use, and its expected swing in hull points. Nothing, if no use of it does any good. */
export function scoreAbility(
  scope: BattleScope,
  ability: Entity,
): DataOf<typeof AiAbilitySelection> | undefined {
  const data = dataOf(scope, ability);
  const actor = ownerOf(ability);
  const use = { scope, actor };
  const targets = legalTargets(use, data);
  const preferred = data.target === 'foe' ? preferredTarget(use, targets) : undefined;
  const uses = targets.map((target) => ({
    target: target.id,
    score: swing(use, data.effects, target) * (target === preferred ? PREFERRED : 1),
  }));
  const chosen = takesTarget(data)
    ? best(uses, ({ score }) => score)
    : { target: null, score: sum(uses, ({ score }) => score) };
  if (!chosen) return undefined;
  const gain = chosen.score + swing(use, data.selfEffects ?? [], actor);
  // No appeal makes up for doing nothing, or a mender would repair the whole.
  const appeal = gain > 0 ? (data.appeal?.(scope, actor) ?? 0) : 0;
  const score = gain + appeal - (data.cost ?? 0) * CHARGE_WORTH;
  return score > 0 ? { target: chosen.target, score } : undefined;
}
