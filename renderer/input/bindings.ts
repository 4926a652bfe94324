/** Keys are bound by their place on the keyboard, whatever its layout. */
export const BINDINGS = {
  back: { code: 'Escape', label: 'Esc' },
  skip: { code: 'Space', label: 'Space' },
  endTurn: { code: 'KeyE', label: 'E' },
  undo: { code: 'KeyU', label: 'U' },
  rewind: { code: 'KeyR', label: 'R' },
  log: { code: 'KeyL', label: 'L' },
  guide: { code: 'KeyG', label: 'G' },
} as const;

export type Shortcut = keyof typeof BINDINGS;
