import { changeCharge, raiseShield } from '../../battle/combat/reserves.ts';
import { homeOf, leadersOf, roleOf, takesNoOrders } from '../../battle/combat/roster.ts';
import { hurt, onArrival } from '../../battle/effects/trait-effects.ts';
import type { Condition, Reflex } from '../../battle/model/triggers.ts';
import { giveStatus } from '../../battle/statuses/bearing.ts';

const GENTLE_PERCENT = 25;
const FIERCE_PERCENT = 20;
const PLATED_PERCENT = 15;
const DUG_IN_SHIELD = 6;
const SPITE_DAMAGE = 2;
const PRIMED_CHARGE = 30;
const AMBUSH_DRAIN = 25;

const rule = { kind: 'rule', reach: 'enemies' } as const;

/** Pods and mines are left as they are. */
function forCrewed(reflex: Reflex): Reflex {
  return (scope, bearer) => {
    if (!takesNoOrders(scope, bearer)) reflex(scope, bearer);
  };
}

export const DIFFICULTY_RULES: readonly Condition[] = [
  {
    ...rule,
    key: 'gentle',
    name: 'Gentle',
    text: `Enemy attacks deal ${GENTLE_PERCENT}% less.`,
    deals: () => ({ times: 1 - GENTLE_PERCENT / 100 }),
  },
  {
    ...rule,
    key: 'fierce',
    name: 'Fierce',
    text: `Enemy attacks deal ${FIERCE_PERCENT}% more.`,
    deals: () => ({ times: 1 + FIERCE_PERCENT / 100 }),
  },
  {
    ...rule,
    key: 'plated',
    name: 'Plated',
    text: `Enemies have ${PLATED_PERCENT}% more hull.`,
    dials: { hullPercent: PLATED_PERCENT },
  },
  {
    ...rule,
    key: 'dugIn',
    name: 'Dug In',
    text: `Enemy ships arrive with a shield of ${DUG_IN_SHIELD}.`,
    ...onArrival(forCrewed((scope, bearer) => raiseShield(scope, bearer, DUG_IN_SHIELD))),
  },
  {
    ...rule,
    key: 'resolute',
    name: 'Resolute',
    text: 'Enemy ships arrive Hardened.',
    ...onArrival(forCrewed((scope, bearer) => giveStatus(scope, bearer, 'hardened'))),
  },
  {
    ...rule,
    key: 'spiteful',
    name: 'Spiteful',
    text: `Each enemy ship that is shot down deals ${SPITE_DAMAGE} to the Rocket.`,
    destroyed: forCrewed((scope, bearer) => {
      for (const leader of leadersOf(scope, 'player')) hurt(scope, bearer, leader, SPITE_DAMAGE);
    }),
  },
  {
    ...rule,
    key: 'primed',
    name: 'Primed',
    text: `Bosses start with ${PRIMED_CHARGE}% more charge.`,
    ...onArrival((scope, bearer) => {
      if (roleOf(bearer) === 'Boss') changeCharge(scope, bearer, PRIMED_CHARGE);
    }),
  },
  {
    ...rule,
    reach: 'everyone',
    key: 'ambush',
    name: 'Ambush',
    text: `The pirate fleet has caught you. You start with ${AMBUSH_DRAIN}% less charge, and enemy ships arrive Overcharged.`,
    ...onArrival(
      forCrewed((scope, bearer) => {
        if (homeOf(bearer) === 'enemy') giveStatus(scope, bearer, 'overcharged');
        else if (roleOf(bearer) === 'Master') changeCharge(scope, bearer, -AMBUSH_DRAIN);
      }),
    ),
  },
];
