import type { Entity } from '../../ecs/entity.ts';
import { Character, CombatRoot, Hull, InPlay } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import type { Attack, Damage, Modifier } from '../model/triggers.ts';
import { recordLoss } from './ledger.ts';
import { destroy } from './presence.ts';
import { teamOf } from './roster.ts';
import { triggersOf } from './triggers.ts';

const ESCALATION_ROUND = 12;
const ESCALATION_PERCENT_PER_ROUND = 25;
const RESISTED: Modifier = { times: 0.5 };

/** How much harder the enemy hits, in percent. It climbs without end, so that every battle does end. */
export function escalation(scope: BattleScope): number {
  return Math.max(0, scope.root.get(CombatRoot).round - ESCALATION_ROUND + 1) * ESCALATION_PERCENT_PER_ROUND;
}

function resists(target: Entity, element: Damage['element']): boolean {
  return element !== null && target.get(Character).element === element;
}

function offence(scope: BattleScope, attack: Attack): (Modifier | undefined)[] {
  const modifiers = triggersOf(scope, attack.attacker).map(({ deals }) => deals?.(scope, attack));
  if (teamOf(attack.attacker) === 'enemy') modifiers.push({ times: 1 + escalation(scope) / 100 });
  return modifiers;
}

function modified(base: number, modifiers: readonly (Modifier | undefined)[]): number {
  let plus = 0;
  let times = 1;
  for (const modifier of modifiers) {
    plus += modifier?.plus ?? 0;
    times *= modifier?.times ?? 1;
  }
  return times === 0 ? 0 : Math.max(1, Math.floor((base + plus) * times));
}

/** What an attack deals to a target with no defences. */
export function attackStrength(scope: BattleScope, attack: Attack, base: number): number {
  return modified(base, offence(scope, attack));
}

/** What the target would lose, from its shield and hull together. Rules, AI and intents all ask here. */
export function amountOf(scope: BattleScope, damage: Damage): number {
  const { source, target, element, cause } = damage;
  const modifiers = source && cause === 'attack' ? offence(scope, { attacker: source, element, target }) : [];
  for (const { takes } of triggersOf(scope, target)) modifiers.push(takes?.(scope, damage));
  if (resists(target, element)) modifiers.push(RESISTED);
  return modified(damage.base, modifiers);
}

export function dealDamage(scope: BattleScope, damage: Damage): void {
  const { source, target, element, cause } = damage;
  if (!target.has(InPlay)) return;
  const amount = amountOf(scope, damage);
  const hull = target.edit(Hull);
  const absorbed = Math.min(hull.shield, amount);
  hull.shield -= absorbed;
  const lost = Math.min(hull.points, amount - absorbed);
  hull.points -= lost;
  recordLoss(scope, damage, lost);
  scope.emit({
    type: 'damaged',
    who: target.id,
    source: source?.id ?? null,
    amount,
    absorbed,
    element,
    cause,
  });
  // A listener may have mended it, or finished it off already.
  if (hull.points === 0 && target.has(InPlay)) destroy(scope, target, element);
}
