/** The colours of light. Every additive sprite is baked once in each. */
export const PALETTE = {
  kinetic: '#ffd166',
  plasma: '#ff7a3d',
  ion: '#4fd8ff',
  radiation: '#9dff57',
  quantum: '#d58bff',
  ally: '#6df0c2',
  enemy: '#ff5468',
  selection: '#5fe0ff',
  white: '#ffffff',
  sun: '#ffb070',
  engine: '#2fa8ff',
} as const;

export type PaletteColour = keyof typeof PALETTE;
