import { recall, remember } from '../../../battle/combat/memory.ts';
import { unleashQuantum } from '../../../battle/combat/quantum.ts';
import { friendsOf } from '../../../battle/combat/roster.ts';
import { retuneRocket } from '../../../battle/effects/retune.ts';
import { scathe } from '../../../battle/effects/splash.ts';
import { roundOf } from '../../../battle/effects/trait-effects.ts';
import { giveStatus } from '../../../battle/statuses/bearing.ts';
import { enemyById, isFirstThisRound, marksOn, rocketOf } from './parts.ts';
import { common, defineSchool, rare } from './school.ts';

/** Raises Quantum from 8 in 100 to 46 in 138. */
const LOADED_WEIGHT = 38;
const LENS_DAMAGE = 3;
const ENTANGLER_DAMAGE = 3;
const CLOCK_HITS = 6;

export const quantum = defineSchool(
  { key: 'quantum', name: 'Quantum', blurb: 'Make the rarest element common, and trust to luck.' },
  {
    loadedDice: common('Loaded Dice', () => ({
      text: 'The Rocket rolls Quantum a third of the time.',
      dials: { quantumOdds: LOADED_WEIGHT },
    })),
    tuningFork: common('Tuning Fork', (announce) => ({
      text: 'After Charge, the Rocket’s element in the next round is Quantum.',
      performed({ scope, actor }, { key }) {
        if (key === 'master.charge') remember(actor, 'ringsIn', roundOf(scope) + 1);
      },
      on: {
        attuned(scope, rocket, { who }) {
          if (who !== rocket.id || recall(rocket, 'ringsIn') !== roundOf(scope)) return;
          remember(rocket, 'ringsIn', 0);
          announce(scope, rocket);
          retuneRocket(scope, rocket, 'quantum');
        },
      },
    })),
    observerLens: common('Observer Lens', () => ({
      text: `Your Quantum hits deal ${LENS_DAMAGE} more for each mark on the target.`,
      reach: 'fleet',
      deals: (_, { element, target }) =>
        element === 'quantum' && target ? { plus: LENS_DAMAGE * marksOn(target) } : undefined,
    })),
    catBox: common('Cat Box', (announce) => ({
      text: 'The first of your ships to hit with Quantum in a turn is Phased, and Exposed.',
      reach: 'fleet',
      landed({ scope, actor }, { element }) {
        if (element !== 'quantum' || !isFirstThisRound(scope, 'catBox')) return;
        announce(scope, actor);
        giveStatus(scope, actor, 'phased');
        giveStatus(scope, actor, 'exposed');
      },
    })),
    entangler: rare('Entangler', (announce) => ({
      text: `Whenever a Quantum effect befalls an enemy, every other enemy takes ${ENTANGLER_DAMAGE} damage.`,
      on: {
        quantum(scope, rocket, { who }) {
          const enemy = enemyById(scope, who);
          if (!enemy) return;
          announce(scope, enemy);
          scathe(scope, rocket, friendsOf(scope, enemy), ENTANGLER_DAMAGE);
        },
      },
    })),
    decayClock: rare('Decay Clock', (announce) => ({
      text: `One in every ${CLOCK_HITS} of your hits also has a Quantum effect.`,
      reach: 'fleet',
      counter: (_, rocket) => CLOCK_HITS - recall(rocket, 'ticks'),
      landed(use, { target, strength }) {
        const rocket = rocketOf(use.scope);
        if (!rocket || strength === 0) return;
        const ticks = (recall(rocket, 'ticks') + 1) % CLOCK_HITS;
        remember(rocket, 'ticks', ticks);
        if (ticks > 0) return;
        announce(use.scope, use.actor);
        unleashQuantum(use, { attacker: use.actor, target, strength });
      },
    })),
  },
);
