import type { JSX } from 'preact';
import type { AbilityInfo } from '../../../shared/battle/view/types.ts';
import { abilityGlyph } from '../guide/glyphs.ts';
import { Definition } from '../guide/terms.tsx';

/** Its number, as its row shows it: "9", "6×2" or "+25%". */
export function figureLabel({ figure, kind }: AbilityInfo): string {
  if (!figure) return '';
  if (kind === 'charge') return `+${figure.amount}%`;
  return (figure.times ?? 1) > 1 ? `${figure.amount}×${figure.times}` : `${figure.amount}`;
}

/** What limits its use, such as "5% charge" or "Every 3 turns". */
export function limitsLabel({ cost, cooldown }: AbilityInfo, usesLeft?: number | null): string {
  const limits = [
    cost > 0 && `${cost}% charge`,
    cooldown > 1 && `Every ${cooldown} turns`,
    typeof usesLeft === 'number' && `${usesLeft} left`,
  ];
  return limits.filter(Boolean).join(' · ');
}

export function AbilityDefinition({ ability }: { ability: AbilityInfo }): JSX.Element {
  return <Definition term={{ ...ability, glyph: abilityGlyph(ability) }} note={limitsLabel(ability)} />;
}
