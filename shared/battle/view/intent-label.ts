import { sum } from '../../core/lists.ts';
import { characterIn } from './project.ts';
import type { BattleView, Blow, IntentView } from './types.ts';

function total({ amounts }: Blow): number {
  return sum(amounts, (amount) => amount);
}

function blowFigure(blow: Blow): string {
  const [first, ...rest] = blow.amounts;
  if (first === undefined) return '';
  return rest.length > 0 && rest.every((amount) => amount === first)
    ? `${first}×${rest.length + 1}`
    : `${total(blow)}`;
}

/** The number on an intent's chip: "9", "6×3", or "3–5" where its targets take different amounts. */
export function intentFigure({ blows }: IntentView): string {
  const [first] = blows;
  if (!first) return '';
  const totals = blows.map(total);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  return least === most ? blowFigure(first) : `${least}–${most}`;
}

/** The intent in full, such as "Rake on Blitz for 9, 35% to miss". */
export function intentSentence(intent: IntentView, view: BattleView): string {
  if (!intent.ability) return 'Holds its fire';
  const targets = intent.blows.map((blow) => {
    const name = blow.target === intent.actor ? 'itself' : characterIn(view, blow.target).name;
    return blow.amounts.length > 0 ? `${name} for ${blowFigure(blow)}` : name;
  });
  const odds = intent.missPercent > 0 ? `, ${intent.missPercent}% to miss` : '';
  return `${intent.ability.name} on ${targets.join(', ')}${odds}`;
}
