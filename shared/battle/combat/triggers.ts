import { sum } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import { Attentive, Fitted, InPlay, Statuses } from '../model/components.ts';
import type { BattleEvent } from '../model/events.ts';
import type { BattleScope } from '../model/scope.ts';
import type { Dial, Listener, Moment, Trait, Triggers } from '../model/triggers.ts';
import { blueprintOf, homeOf, teamOf } from './roster.ts';

const attentive = defineQuery(Attentive);

/** Its kind's traits, then the battle's conditions that reach it. */
export function traitsOf(scope: BattleScope, bearer: Entity): readonly Trait[] {
  const { traits } = blueprintOf(scope, bearer);
  const fitted = bearer.find(Fitted);
  if (!fitted) return traits;
  const conditions = fitted.conditions.map((key) => scope.content.conditions.get(key));
  // The Rocket's modules do not serve the enemy through a drone that it has hacked.
  const isHijacked = homeOf(bearer) === 'player' && teamOf(bearer) === 'enemy';
  return [...traits, ...(isHijacked ? conditions.filter(({ kind }) => kind !== 'module') : conditions)];
}

/** Everything that bends the rules for a character: its traits, then its statuses. */
export function triggersOf(scope: BattleScope, bearer: Entity): readonly Triggers[] {
  const traits = traitsOf(scope, bearer);
  const { list } = bearer.get(Statuses);
  return list.length === 0 ? traits : [...traits, ...list.map(({ key }) => scope.statuses[key])];
}

export function fire(scope: BattleScope, bearer: Entity, moment: Moment): void {
  for (const triggers of triggersOf(scope, bearer)) triggers[moment]?.(scope, bearer);
}

export function dial(scope: BattleScope, bearer: Entity, name: Dial): number {
  return sum(traitsOf(scope, bearer), ({ dials }) => dials?.[name] ?? 0);
}

/** The characters with a trait that listens to events, decides battles or guards. Most have none, and are never asked. */
export function attentiveCharacters(scope: BattleScope): readonly Entity[] {
  return scope.world.select(attentive);
}

export function tellListeners(scope: BattleScope, event: BattleEvent): void {
  for (const bearer of attentiveCharacters(scope)) {
    for (const { on } of traitsOf(scope, bearer)) {
      // The table pairs each type with its own event, which the compiler cannot follow through a lookup.
      const listen = on?.[event.type] as Listener<BattleEvent> | undefined;
      if (listen && bearer.has(InPlay)) listen(scope, bearer, event);
    }
  }
}
