import type { ComponentChildren, JSX } from 'preact';
import type { Named } from '../../../shared/run/view/types.ts';
import { RichText } from '../guide/terms.tsx';
import { Icon, type Glyph } from '../kit/icon.tsx';
import './facts.css';

/** One line of a `dl` of the class `facts`. */
export function Fact({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt class="caption">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A name with its icon, and beneath it what it means. */
export function Entry({
  glyph,
  name,
  text,
}: { glyph: Glyph } & Pick<Named, 'name'> & { text?: string }): JSX.Element {
  return (
    <div class="fact-entry">
      <strong class="row">
        <Icon {...glyph} />
        {name}
      </strong>
      {text && (
        <p>
          <RichText text={text} />
        </p>
      )}
    </div>
  );
}
