import type { Effect, Use } from '../model/effect.ts';
import type { Element } from '../model/elements.ts';
import { hit } from './hit.ts';

/** A hit whose damage depends on how its user stands. `reckoning` tells the player how. */
export function mountingHit(
  element: Element | null,
  amountOf: (use: Use) => number,
  reckoning: string,
): Effect {
  const now = (use: Use): Effect => hit(element, { amount: amountOf(use) });
  return {
    kind: 'attack',
    apply: (use, target) => now(use).apply(use, target),
    score: (use, target) => now(use).score(use, target),
    figure: (use, target) => now(use).figure?.(use, target) ?? { amount: 0 },
    describe: (use) => `${now(use).describe(use)} ${reckoning}`,
  };
}
