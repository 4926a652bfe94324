import type { Entity } from '../../ecs/entity.ts';
import { missPercent } from '../abilities/resolve.ts';
import { threatTo } from '../ai/threat.ts';
import { amountOf, attackStrength } from '../combat/damage.ts';
import { canBeStunned, strike } from '../combat/strike.ts';
import { Banks, Character, Hull } from '../model/components.ts';
import type { Effect, Figure, Use } from '../model/effect.ts';
import { ELEMENTS, ION_STUN_PERCENT, MARKS, type Element } from '../model/elements.ts';
import { statusWorth } from '../statuses/bearing.ts';

/** What finishing a ship off is worth, beyond its hull. */
const KILL_WORTH = 6;
const QUANTUM_WORTH = -6;

/** `own` is the attacker's own element, and `rolled` the one that its banks show this round. */
type ElementRule = Element | 'own' | 'rolled' | null;

interface HitOptions {
  /** Multiplies the element's power. */
  readonly scale?: number;
  readonly bonus?: number;
  /** The damage, whatever the element's power. */
  readonly amount?: number;
  readonly times?: number;
}

function elementOf(rule: ElementRule, actor: Entity): Element | null {
  if (rule === 'own') return actor.get(Character).element;
  return rule === 'rolled' ? (actor.find(Banks)?.element ?? null) : rule;
}

function markWorth({ scope }: Use, target: Entity, element: Element | null): number {
  if (element === null) return 0;
  if (element === 'quantum') return QUANTUM_WORTH;
  const mayStun = element === 'ion' && target.get(Character).element !== 'ion' && canBeStunned(scope, target);
  const stun = mayStun ? (statusWorth(scope, target, 'stunned') * ION_STUN_PERCENT) / 100 : 0;
  return statusWorth(scope, target, MARKS[element]) + stun;
}

export function hit(rule: ElementRule, { scale = 1, bonus = 0, amount, times = 1 }: HitOptions = {}): Effect {
  function baseOf(element: Element | null): number {
    return amount ?? Math.round((element ? ELEMENTS[element].power : 0) * scale) + bonus;
  }

  function figure({ scope, actor }: Use, target?: Entity): Required<Figure> {
    const element = elementOf(rule, actor);
    const base = baseOf(element);
    const dealt = target
      ? amountOf(scope, { source: actor, target, base, element, cause: 'attack' })
      : attackStrength(scope, { attacker: actor, element }, base);
    return { amount: dealt, times, element };
  }

  return {
    kind: 'attack',
    figure,
    apply(use, target) {
      const element = elementOf(rule, use.actor);
      for (let shot = 0; shot < times; shot++) strike(use, target, element, baseOf(element));
    },
    score(use, target) {
      const { amount: each, element } = figure(use, target);
      const { points, shield } = target.get(Hull);
      // A ship that other intents will finish is worth little more, but is still better than holding fire.
      const left = points + shield - threatTo(use.scope, target);
      if (left <= 0) return -1;
      const swing =
        each * times >= left ? -left - KILL_WORTH : -each * times + markWorth(use, target, element);
      return swing * (1 - missPercent(use.scope, use.actor) / 100);
    },
    describe(use) {
      const { amount: each, element } = figure(use);
      if (rule === 'rolled' && !element) return 'Deals damage in an element that is rolled each round.';
      const origin = rule === 'rolled' ? ', in the element rolled this round' : '';
      const kind = element ? `${ELEMENTS[element].name} damage${origin}` : 'damage';
      return times > 1 ? `Hits ${times} times for ${each} ${kind}.` : `Deals ${each} ${kind}.`;
    },
  };
}
