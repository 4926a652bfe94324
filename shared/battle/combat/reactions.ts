import type { Entity } from '../../ecs/entity.ts';
import { turnIntent } from '../ai/intents.ts';
import { Statuses } from '../model/components.ts';
import { MARKS, STABLE_ELEMENTS, type StableElement } from '../model/elements.ts';
import type { ReactionKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { endStatus, giveStatus, statusesOfNature, turnsLeft } from '../statuses/bearing.ts';
import { BURN_DAMAGE, BURN_TURNS } from '../statuses/catalogue.ts';
import { dealDamage } from './damage.ts';
import { changeCharge, chargeOf, dropShield, raiseShield } from './reserves.ts';
import { friendsOf, weakest } from './roster.ts';

export const REACTION_CHARGE = 5;
const SHATTER_DAMAGE = 6;
const LEAST_ARC_DAMAGE = 5;

export interface Spark {
  readonly attacker: Entity;
  readonly target: Entity;
  /** The strength of the hit that set it off. */
  readonly strength: number;
}

export interface Reaction {
  readonly key: ReactionKey;
  readonly name: string;
  readonly pair: readonly [StableElement, StableElement];
  readonly text: string;
  /** Runs ahead of the hit, while the target is whole. Gives any extra damage, which lands after the hit. */
  readonly react: (scope: BattleScope, spark: Spark) => number;
}

export const REACTIONS: readonly Reaction[] = [
  {
    key: 'wildfire',
    name: 'Wildfire',
    pair: ['kinetic', 'plasma'],
    text: 'Every other enemy starts Burning.',
    react(scope, { target }) {
      for (const other of friendsOf(scope, target)) giveStatus(scope, other, 'burning');
      return 0;
    },
  },
  {
    key: 'misfire',
    name: 'Misfire',
    pair: ['kinetic', 'ion'],
    text: 'Its attack is Turned on its own side. Any other intent is lost.',
    react(scope, { target }) {
      turnIntent(scope, target);
      return 0;
    },
  },
  {
    key: 'shatter',
    name: 'Shatter',
    pair: ['kinetic', 'radiation'],
    text: `Its shield is destroyed, and it takes ${SHATTER_DAMAGE} more damage.`,
    react(scope, { target }) {
      dropShield(scope, target);
      return SHATTER_DAMAGE;
    },
  },
  {
    key: 'arc',
    name: 'Arc',
    pair: ['plasma', 'ion'],
    text: `The hit also strikes the weakest other enemy, for at least ${LEAST_ARC_DAMAGE}.`,
    react(scope, { attacker, target, strength }) {
      const second = weakest(friendsOf(scope, target));
      const base = Math.max(LEAST_ARC_DAMAGE, strength);
      if (second)
        dealDamage(scope, { source: attacker, target: second, base, element: null, cause: 'reaction' });
      return 0;
    },
  },
  {
    key: 'meltdown',
    name: 'Meltdown',
    pair: ['plasma', 'radiation'],
    text: 'The rest of the burn lands at once, doubled.',
    // When Plasma comes second, the burn is the whole one that it would have started.
    react: (_, { target }) => 2 * BURN_DAMAGE * (turnsLeft(target, 'burning') || BURN_TURNS),
  },
  {
    key: 'siphon',
    name: 'Siphon',
    pair: ['ion', 'radiation'],
    text: 'The attacker takes its buffs, its shield and its charge, before the hit lands.',
    react(scope, { attacker, target }) {
      for (const buff of statusesOfNature(scope, target, 'buff')) {
        endStatus(scope, target, buff);
        giveStatus(scope, attacker, buff);
      }
      const shield = dropShield(scope, target);
      if (shield > 0) raiseShield(scope, attacker, shield);
      const charge = chargeOf(target);
      changeCharge(scope, target, -charge);
      changeCharge(scope, attacker, charge);
      return 0;
    },
  },
];

/** The oldest mark on the target that this element reacts with, and how. */
export function findReaction(
  target: Entity,
  element: StableElement,
): { reaction: Reaction; mark: StableElement } | undefined {
  for (const { key } of target.get(Statuses).list) {
    const mark = STABLE_ELEMENTS.find((other) => other !== element && MARKS[other] === key);
    const reaction = mark && REACTIONS.find(({ pair }) => pair.includes(mark) && pair.includes(element));
    if (mark && reaction) return { reaction, mark };
  }
  return undefined;
}
