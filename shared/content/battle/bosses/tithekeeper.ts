import { CHARGE_WORTH } from '../../../battle/ai/scoring.ts';
import { changeCharge, chargeOf } from '../../../battle/combat/reserves.ts';
import { leadersOf } from '../../../battle/combat/roster.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { announce } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import { sum } from '../../../core/lists.ts';
import { blow, sweep, ultimate } from './moves.ts';

const ALLOWANCE = 25;

function amountDue(scope: BattleScope): number {
  return sum(leadersOf(scope, 'player'), (payer) => Math.max(0, chargeOf(payer) - ALLOWANCE));
}

export const tithekeeper = defineCharacter({
  key: 'tithekeeper',
  name: 'The Tithekeeper',
  role: 'Boss',
  blurb: 'Taxes savings, and spends them on you. Keep your banks low, and Siphon for a refund.',
  hull: 190,
  preference: 'rocket',
  traits: [
    {
      key: 'tithe',
      name: 'Tithe',
      text: `As its turn starts, takes all your charge above ${ALLOWANCE}% into its own banks.`,
      counter: amountDue,
      turnStart(scope, bearer) {
        const due = amountDue(scope);
        if (due === 0) return;
        for (const payer of leadersOf(scope, 'player')) {
          announce(scope, payer, 'Tithe');
          changeCharge(scope, payer, -due);
        }
        changeCharge(scope, bearer, due);
      },
      worth: (scope) => 2 * amountDue(scope) * CHARGE_WORTH,
    },
  ],
  abilities: {
    finalDemand: blow('Final Demand', 'beam', hit('rolled', { amount: 14 })),
    levy: sweep('Levy', 'missiles', hit('rolled', { amount: 4 })),
    ultimate: ultimate('Foreclosure', hit(null, { amount: 16 })),
  },
});
