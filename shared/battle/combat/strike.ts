import type { Entity } from '../../ecs/entity.ts';
import { InPlay, Ledger } from '../model/components.ts';
import type { Use } from '../model/effect.ts';
import { ION_STUN_PERCENT, MARKS, type Element, type StableElement } from '../model/elements.ts';
import type { BattleScope } from '../model/scope.ts';
import { endStatus, giveStatus, statusWorth } from '../statuses/bearing.ts';
import { attackStrength, dealDamage } from './damage.ts';
import { unleashQuantum } from './quantum.ts';
import { findReaction, REACTION_CHARGE } from './reactions.ts';
import { changeCharge } from './reserves.ts';
import { chance } from './rolls.ts';
import { teamOf } from './roster.ts';
import { dial, triggersOf } from './triggers.ts';

/** Whether an Ion hit on this target is worth a roll. */
export function canBeStunned(scope: BattleScope, target: Entity): boolean {
  return statusWorth(scope, target, 'stunned') !== 0;
}

function leaveMark({ scope, actor }: Use, target: Entity, element: StableElement): void {
  if (!giveStatus(scope, target, MARKS[element]) || element !== 'ion') return;
  if (
    canBeStunned(scope, target) &&
    chance(scope, actor, ION_STUN_PERCENT + dial(scope, actor, 'stunPercent'))
  )
    giveStatus(scope, target, 'stunned');
}

/** One hit: its reaction, its damage, and what its element leaves behind. A `base` of 0 deals no damage. */
export function strike(use: Use, target: Entity, element: Element | null, base: number): void {
  const { scope, actor } = use;
  if (!target.has(InPlay)) return;
  const spark = {
    attacker: actor,
    target,
    strength: base > 0 ? attackStrength(scope, { attacker: actor, element }, base) : 0,
  };
  const stable = element === 'quantum' ? null : element;
  const found = stable && teamOf(actor) === 'player' ? findReaction(target, stable) : undefined;

  if (found) scope.emit({ type: 'reaction', who: target.id, reaction: found.reaction.key });
  const extra = found?.reaction.react(scope, spark) ?? 0;
  if (base > 0) dealDamage(scope, { source: actor, target, base, element, cause: 'attack' });

  if (found) {
    scope.root.edit(Ledger).reactions++;
    if (dial(scope, actor, 'keepsMarks') <= 0) endStatus(scope, target, MARKS[found.mark]);
    if (extra > 0)
      dealDamage(scope, { source: actor, target, base: extra, element: null, cause: 'reaction' });
    changeCharge(scope, actor, REACTION_CHARGE);
  } else if (stable) leaveMark(use, target, stable);
  else if (element === 'quantum') unleashQuantum(use, spark);

  if (base > 0) for (const { struck } of triggersOf(scope, target)) struck?.(scope, target, actor);
  const hit = { target, element, strength: spark.strength, reacted: found !== undefined };
  for (const { landed } of triggersOf(scope, actor)) landed?.(use, hit);
}
