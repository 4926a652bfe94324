import { onTestFinished } from 'vitest';
import type { Dice } from '../../core/dice.ts';
import { STABLE_ELEMENTS, type Element } from '../model/elements.ts';
import { QUANTUM_KEYS, type QuantumKey } from '../model/keys.ts';

export type Roll = { percent: number; comesOff: boolean } | QuantumKey;

export const succeeds = (percent: number): Roll => ({ percent, comesOff: true });
export const fails = (percent: number): Roll => ({ percent, comesOff: false });

/**
 * Fails the test if a roll is missing, is of another kind or at other odds, or goes unused.
 * The Rocket rolls `element` in every round, and a boss rolls Kinetic.
 */
export function scriptedDice(script: readonly Roll[], element: Element): Dice {
  const left = [...script];
  let lastQuantum: QuantumKey | undefined;
  onTestFinished(() => {
    if (left.length > 0) throw new Error(`These rolls went unused: ${JSON.stringify(left)}`);
  });

  return {
    roll(weights) {
      const isEven = weights.every((weight) => weight === weights[0]);
      if (weights.length === STABLE_ELEMENTS.length) return 0;
      if (weights.length > 2 && !isEven) return [...STABLE_ELEMENTS, 'quantum'].indexOf(element);

      const next = left.shift();
      if (typeof next === 'object' && weights.length === 2 && weights[1] === next.percent)
        return Number(next.comesOff);
      const fresh = QUANTUM_KEYS.filter((key) => key !== lastQuantum);
      if (typeof next === 'string' && weights.length === fresh.length)
        return fresh.indexOf((lastQuantum = next));
      throw new Error(
        `The rules rolled among ${weights.join(', ')}, but the script has ${JSON.stringify(next)}.`,
      );
    },
  };
}
