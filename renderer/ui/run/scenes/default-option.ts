import { best, sum } from '../../../../shared/core/lists.ts';
import type { OptionView } from '../../../../shared/run/view/types.ts';
import { isHarm } from '../change-looks.ts';

/** A certain choice beats any gamble. Within each, the likelier to do no harm wins. */
function safety({ outcomes }: OptionView): number {
  const harmless = sum(outcomes, ({ percent, changes }) =>
    changes.some(({ change }) => isHarm(change)) ? 0 : percent,
  );
  return Number(outcomes.length === 1) + harmless / 200;
}

/** What Enter takes. Unless the rules name one, it is the safest that costs no scrap, and the last among equals. */
export function defaultOption(options: readonly OptionView[]): OptionView | undefined {
  const open = options.filter(({ refusal }) => !refusal);
  return open.find(({ role }) => role) ?? best(open.filter(({ cost }) => cost === 0).toReversed(), safety);
}
