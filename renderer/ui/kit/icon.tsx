import type { JSX } from 'preact';
import { ICONS, type IconName } from '../../art/icons.ts';
import { PALETTE, type PaletteColour } from '../../art/palette.ts';

export interface Glyph {
  readonly icon: IconName;
  /** With none, it takes the colour of the text around it. */
  readonly colour?: PaletteColour | undefined;
}

export function Icon({ icon, colour }: Glyph): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style={{ color: colour && PALETTE[colour] }}>
      <path d={ICONS[icon]} />
    </svg>
  );
}
