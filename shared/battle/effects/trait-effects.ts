import { Entity } from '../../ecs/entity.ts';
import { dealDamage } from '../combat/damage.ts';
import { Character, CombatRoot, InPlay } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import type { StableElement } from '../model/elements.ts';
import type { BattleScope } from '../model/scope.ts';
import type { Reflex, Trait } from '../model/triggers.ts';

// What traits and conditions often do, outside any ability.

export function announce(scope: BattleScope, ship: Entity, name: string): void {
  scope.emit({ type: 'triggered', who: ship.id, name });
}

export function hurt(scope: BattleScope, source: Entity, target: Entity, base: number): void {
  dealDamage(scope, { source, target, base, element: null, cause: 'trait' });
}

export function applyToSelf(scope: BattleScope, actor: Entity, effect: Effect): void {
  effect.apply({ scope, actor }, actor);
}

export function changeElement(scope: BattleScope, ship: Entity, element: StableElement): void {
  if (ship.get(Character).element === element) return;
  ship.edit(Character).element = element;
  scope.emit({ type: 'imbined', who: ship.id, element });
}

export function roundOf(scope: BattleScope): number {
  return scope.root.get(CombatRoot).round;
}

/** Neither a flagship nor something that takes no orders. Only a ship on the field can be one. */
export function holdsBerth(ship: Entity): boolean {
  return (ship.find(InPlay)?.berth ?? null) !== null;
}

/** The part of a trait that acts as its bearer enters play. */
export function onArrival(reflex: Reflex): Pick<Trait, 'on'> {
  return {
    on: {
      arrived(scope, bearer, { who }) {
        if (who === bearer.id) reflex(scope, bearer);
      },
    },
  };
}
