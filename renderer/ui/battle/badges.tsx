import type { JSX } from 'preact';
import { STATUSES } from '../../../shared/battle/statuses/catalogue.ts';
import type { CharacterView, TraitView } from '../../../shared/battle/view/types.ts';
import { PALETTE } from '../../art/palette.ts';
import type { Term } from '../guide/glossary.ts';
import { EFFECT_GLYPHS, traitGlyph } from '../guide/glyphs.ts';
import { explains } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import './badges.css';

export interface Badge {
  readonly term: Term;
  readonly turns: number;
  /** What a trait is counting, such as the turns left on a fuse. */
  readonly counter?: number | null;
}

export function statusBadges({ statuses }: CharacterView): Badge[] {
  return statuses.map(({ key, turns }) => ({ term: { ...STATUSES[key], glyph: EFFECT_GLYPHS[key] }, turns }));
}

export function traitTerm({ key, name, text }: Pick<TraitView, 'key' | 'name' | 'text'>): Term {
  return { name, text, glyph: traitGlyph(key) };
}

export function traitBadges({ traits }: { readonly traits: readonly TraitView[] }): Badge[] {
  return traits.map((trait) => ({ term: traitTerm(trait), turns: 0, counter: trait.counter }));
}

export function turnsNote(turns: number): string | undefined {
  return turns === 0 ? undefined : `${turns} ${turns === 1 ? 'turn' : 'turns'}`;
}

interface BadgesProps {
  readonly badges: readonly Badge[];
  /** For those that no ship's dossier explains to a player with no pointer. */
  readonly isFocusable?: boolean;
  readonly isNamed?: boolean;
}

/** Traits and statuses, as small icons that explain themselves. */
export function Badges({ badges, isFocusable, isNamed }: BadgesProps): JSX.Element {
  return (
    <ul class="badges row">
      {badges.map(({ term, turns, counter = null }) => (
        <li
          key={term.name}
          class="row"
          aria-label={term.name}
          tabIndex={isFocusable ? 0 : undefined}
          style={{ '--tone': PALETTE[term.glyph.colour ?? 'white'] }}
          {...explains(term, turnsNote(turns))}
        >
          <Icon {...term.glyph} />
          {isNamed && <span>{term.name}</span>}
          {(counter !== null || turns > 1) && <b>{counter ?? turns}</b>}
        </li>
      ))}
    </ul>
  );
}
