/** Keys are bound by their place on the keyboard, whatever its layout. */
export const BINDINGS = {
  back: { code: 'Escape', label: 'Esc' },
  /** No screen handles it: it presses whatever has the focus. */
  confirm: { code: 'Enter', label: 'Enter' },
  ship: { code: 'KeyS', label: 'S' },
  skip: { code: 'Space', label: 'Space' },
  endTurn: { code: 'KeyE', label: 'E' },
  undo: { code: 'KeyU', label: 'U' },
  rewind: { code: 'KeyR', label: 'R' },
  log: { code: 'KeyL', label: 'L' },
  guide: { code: 'KeyG', label: 'G' },
  pause: { code: 'Space', label: 'Space' },
  fast: { code: 'KeyF', label: 'F' },
  selectAll: { code: 'KeyQ', label: 'Q' },
  hold: { code: 'KeyH', label: 'H' },
  standGround: { code: 'KeyT', label: 'T' },
  holdFire: { code: 'KeyN', label: 'N' },
  stop: { code: 'KeyE', label: 'E' },
  firstSkill: { code: 'KeyZ', label: 'Z' },
  secondSkill: { code: 'KeyX', label: 'X' },
  thirdSkill: { code: 'KeyC', label: 'C' },
  fourthSkill: { code: 'KeyV', label: 'V' },
  autopilot: { code: 'KeyO', label: 'O' },
  leave: { code: 'KeyL', label: 'L' },
  zoomIn: { code: 'Equal', label: '+' },
  zoomOut: { code: 'Minus', label: '−' },
} as const;

export type Shortcut = keyof typeof BINDINGS;

/** In the order of the squad. */
export const SKILL_SHORTCUTS: readonly Shortcut[] = [
  'firstSkill',
  'secondSkill',
  'thirdSkill',
  'fourthSkill',
];

/** These move a camera for as long as they are held. */
export const PAN_KEYS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
};
