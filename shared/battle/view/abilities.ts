import type { Entity } from '../../ecs/entity.ts';
import { costOf, isUltimate } from '../abilities/cost.ts';
import { abilityRefusal, actorRefusal } from '../abilities/legality.ts';
import { dataOf, ownerOf } from '../abilities/populate.ts';
import { leadEffect } from '../abilities/resolve.ts';
import { candidatesFor, takesTarget, targetRefusal } from '../abilities/targets.ts';
import type { AbilityData, TargetRule } from '../model/ability-data.ts';
import { Ability } from '../model/components.ts';
import type { Effect, Use } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';
import type { AbilityInfo, AbilityView } from './types.ts';

const AREA_LABELS: Partial<Record<TargetRule, string>> = {
  allFoes: 'Every foe',
  allFriends: 'Its whole side',
};

function describe(use: Use, effects: readonly Effect[], label: string | undefined): string {
  const text = effects.map((effect) => effect.describe(use)).join(' ');
  return label && text ? `${label}: ${text.charAt(0).toLowerCase()}${text.slice(1)}` : text;
}

export function abilityInfo(use: Use, data: AbilityData): AbilityInfo {
  const lead = leadEffect(data);
  const sentences = [
    describe(use, data.effects, AREA_LABELS[data.target]),
    describe(use, data.selfEffects ?? [], 'Self'),
  ];
  return {
    name: data.name,
    text: sentences.join(' ').trim(),
    kind: lead.kind,
    figure: lead.figure?.(use) ?? null,
    isArea: data.target !== 'none' && !takesTarget(data),
    isUltimate: isUltimate(data),
    cost: costOf(use, data),
    cooldown: data.cooldown ?? 0,
    menu: data.menu ?? null,
  };
}

export function abilityView(scope: BattleScope, ability: Entity): AbilityView {
  const data = dataOf(scope, ability);
  const use = { scope, actor: ownerOf(ability) };
  const { cooldown, usesLeft } = ability.get(Ability);
  const targets = candidatesFor(use, data).map((one) => ({
    id: one.id,
    refusal: targetRefusal(use, data, one) ?? null,
  }));
  return {
    ...abilityInfo(use, data),
    id: ability.id,
    turnsToWait: cooldown,
    usesLeft,
    refusal: actorRefusal(scope, use.actor) ?? abilityRefusal(scope, ability) ?? null,
    takesElement: data.takesElement,
    targets: data.target === 'none' ? null : targets,
  };
}
