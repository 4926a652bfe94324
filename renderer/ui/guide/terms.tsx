import type { JSX } from 'preact';
import { PALETTE } from '../../art/palette.ts';
import { Icon } from '../kit/icon.tsx';
import { tooltip, type TooltipHandlers } from '../kit/tooltip.tsx';
import { splitByTerms, withTheirStatuses, type Term } from './glossary.ts';
import './terms.css';

/** A text in which each of the game's terms stands out, and explains itself on hover. */
export function RichText({ text }: { text: string }): JSX.Element {
  return (
    <>
      {splitByTerms(text).map((part) =>
        typeof part === 'string' ? (
          part
        ) : (
          <span class="term" style={{ color: PALETTE[part.glyph.colour ?? 'white'] }} {...explains(part)}>
            {part.name}
          </span>
        ),
      )}
    </>
  );
}

export function Definition({ term, note }: { term: Term; note?: string | undefined }): JSX.Element {
  return (
    <section class="definition">
      <h3 class="row">
        <Icon {...term.glyph} />
        {term.name}
        {note && <span class="caption end">{note}</span>}
      </h3>
      <p>
        <RichText text={term.text} />
      </p>
    </section>
  );
}

/** `note` goes beside the first term. */
export function Definitions({
  terms,
  note,
}: {
  terms: readonly Term[];
  note?: string | undefined;
}): JSX.Element {
  return (
    <>
      {withTheirStatuses(terms).map((term, index) => (
        <Definition key={term.name} term={term} note={index === 0 ? note : undefined} />
      ))}
    </>
  );
}

/** Spread this on an element, and its tooltip defines the term. */
export function explains(term: Term, note?: string): TooltipHandlers {
  return tooltip(() => <Definitions terms={[term]} note={note} />);
}
