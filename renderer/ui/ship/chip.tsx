import type { ComponentChildren, JSX } from 'preact';
import type { Term } from '../guide/glossary.ts';
import { explains } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';

interface ChipProps {
  readonly term: Term;
  /** It goes beside the name in the tooltip. */
  readonly note?: string;
  /** In place of the term's icon. */
  readonly picture?: ComponentChildren;
}

/** A name that explains itself, to the pointer and to the keyboard. */
export function Chip({ term, note, picture }: ChipProps): JSX.Element {
  return (
    <li class="ship-chip row" tabIndex={0} aria-description={term.text} {...explains(term, note)}>
      {picture ?? <Icon {...term.glyph} />}
      {term.name}
    </li>
  );
}
