import { abilityInProgress } from '../../../battle/abilities/principal.ts';
import { findReaction } from '../../../battle/combat/reactions.ts';
import { raiseShield } from '../../../battle/combat/reserves.ts';
import { scathe } from '../../../battle/effects/splash.ts';
import type { AbilityData } from '../../../battle/model/ability-data.ts';
import { Action, InPlay } from '../../../battle/model/components.ts';
import { MARKS } from '../../../battle/model/elements.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import { giveStatus } from '../../../battle/statuses/bearing.ts';
import { costsNoAction, enemyById, isFirstThisRound } from './parts.ts';
import { common, defineSchool, rare } from './school.ts';

const CRUCIBLE_DAMAGE = 3;
const CONDENSER_SHIELD = 2;
const NITRO_DAMAGE = 3;

function isImbineOnFriend({ takesElement }: AbilityData, scope: BattleScope): boolean {
  const target = abilityInProgress(scope)?.get(Action).target;
  return takesElement && typeof target === 'number' && !enemyById(scope, target);
}

export const reactions = defineSchool(
  { key: 'reactions', name: 'Reactions', blurb: 'Never hit with the same element twice.' },
  {
    crucible: common('Crucible', (announce) => ({
      text: `Each reaction after the first in a turn deals its target ${CRUCIBLE_DAMAGE} more damage.`,
      reach: 'fleet',
      landed({ scope, actor }, { target, reacted }) {
        if (!reacted || isFirstThisRound(scope, 'crucible') || !target.has(InPlay)) return;
        announce(scope, target);
        scathe(scope, actor, [target], CRUCIBLE_DAMAGE);
      },
    })),
    refluxStill: common('Reflux Still', () => ({
      text: 'A hit that sets off a reaction still leaves its own mark.',
      reach: 'fleet',
      landed({ scope }, { target, element, reacted }) {
        if (reacted && element !== null && element !== 'quantum') giveStatus(scope, target, MARKS[element]);
      },
    })),
    condenser: common('Condenser', () => ({
      text: `A ship of yours that sets off a reaction gains a shield of ${CONDENSER_SHIELD}.`,
      reach: 'fleet',
      landed({ scope, actor }, { reacted }) {
        if (reacted) raiseShield(scope, actor, CONDENSER_SHIELD);
      },
    })),
    nitroFlask: common('Nitro Flask', () => ({
      text: `Your hits deal ${NITRO_DAMAGE} more if they set off a reaction, and 1 less if they do not.`,
      reach: 'fleet',
      deals(_, { element, target }) {
        if (!target) return undefined;
        const reacts = element !== null && element !== 'quantum' && findReaction(target, element);
        return { plus: reacts ? NITRO_DAMAGE : -1 };
      },
    })),
    catalyst: rare('Catalyst', () => ({
      text: 'The Rocket’s reactions leave the old mark in place.',
      dials: { keepsMarks: 1 },
    })),
    tinctureValve: rare('Tincture Valve', (announce) => ({
      text: 'Once a turn, Imbine on one of your own ships costs no action.',
      performed: costsNoAction('tinctureValve', announce, isImbineOnFriend),
    })),
  },
);
