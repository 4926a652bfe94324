import type { OptionView } from '../../../../shared/run/view/types.ts';
import { isHarm } from '../change-looks.ts';

function isSafe({ cost, refusal, outcomes }: OptionView): boolean {
  const isHarmless = outcomes.every(({ changes }) => !changes.some(({ change }) => isHarm(change)));
  return cost === 0 && refusal === null && outcomes.length === 1 && isHarmless;
}

/** What Enter takes. Unless the rules name one, it is the last that is free, certain and harmless, or else nothing. */
export function defaultOption(options: readonly OptionView[]): OptionView | undefined {
  return options.find(({ role, refusal }) => role && !refusal) ?? options.findLast(isSafe);
}
