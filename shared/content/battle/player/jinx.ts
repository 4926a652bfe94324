import { changeCharge, spendableCharge } from '../../../battle/combat/reserves.ts';
import { freeAction } from '../../../battle/effects/again.ts';
import { charge } from '../../../battle/effects/charge.ts';
import { gamble } from '../../../battle/effects/gamble.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { mountingHit } from '../../../battle/effects/mounting-hit.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import type { Effect, Use } from '../../../battle/model/effect.ts';

const WAGER = 20;

function stakeOf(use: Use): number {
  return (use.stake ??= spendableCharge(use.scope, use.actor));
}

function allIn(chargePerPoint: number): Effect {
  const pot = (use: Use): number => Math.max(1, Math.floor(stakeOf(use) / chargePerPoint));
  return mountingHit('quantum', pot, `That is 1 for every ${chargePerPoint}% in the banks.`);
}

/** It takes only what was staked, so that a Windfall from the hit is kept. */
const payUp: Effect = {
  kind: 'drain',
  apply: (use, user) => changeCharge(use.scope, user, -stakeOf(use)),
  score: () => 0,
  describe: () => 'Spends all that charge.',
};

export const jinx = defineCharacter({
  key: 'jinx',
  name: 'Jinx',
  role: 'Slave',
  blurb: 'A Quantum gambler. It has a system, and the system runs on your charge.',
  hull: 26,
  element: 'radiation',
  abilities: {
    skim: {
      name: 'Skim',
      target: 'foe',
      motion: 'beam',
      effects: [hit('own', { scale: 0.7 })],
      selfEffects: [charge(10)],
      upgrade: { selfEffects: [charge(10), gamble(35, status('phased'))] },
    },
    wildCard: {
      name: 'Wild Card',
      cost: 15,
      target: 'foe',
      motion: 'stream',
      effects: [hit('quantum')],
      upgrade: { cost: 20, cooldown: 2, selfEffects: [freeAction()] },
    },
    doubleOrNothing: {
      name: 'Double or Nothing',
      cost: WAGER,
      cooldown: 2,
      target: 'none',
      motion: 'pulse',
      effects: [gamble(60, charge(2 * WAGER)), freeAction()],
      upgrade: { effects: [gamble(60, charge(2 * WAGER), status('overcharged')), freeAction()] },
    },
    allIn: {
      name: 'All In',
      uses: 1,
      target: 'foe',
      motion: 'nova',
      effects: [allIn(2)],
      selfEffects: [payUp],
      upgrade: { target: 'allFoes', effects: [allIn(4)] },
    },
  },
});
