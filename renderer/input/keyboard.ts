import { BINDINGS, type Shortcut } from './bindings.ts';
import { moveFocus, pressNumbered, type Direction } from './focus.ts';

export type ShortcutHandlers = Partial<Record<Shortcut, (() => void) | undefined>>;

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SHORTCUTS = Object.keys(BINDINGS) as Shortcut[];

/** Only the latest layer hears shortcuts, so a dialog shields the screen beneath it. */
const layers: (() => ShortcutHandlers)[] = [];

/** Gives the function that removes the layer. */
export function pushShortcuts(handlers: () => ShortcutHandlers): () => void {
  layers.push(handlers);
  return () => layers.splice(layers.indexOf(handlers), 1);
}

function responseTo({ code, repeat, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  const isTyping = target instanceof HTMLInputElement && target.type === 'text';
  if (isTyping && !['Escape', 'ArrowUp', 'ArrowDown'].includes(code)) return undefined;
  const direction = DIRECTIONS[code];
  if (direction) return () => moveFocus(direction);
  // A held key must not end turn after turn, or run through a menu and fire.
  if (repeat) return code === 'Tab' ? undefined : () => {};
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  if (digit) return () => pressNumbered(Number(digit), shiftKey);
  const handlers = layers.at(-1)?.() ?? {};
  // Screens may use one key for different things.
  const shortcut = SHORTCUTS.find((name) => BINDINGS[name].code === code && handlers[name]);
  return shortcut && handlers[shortcut];
}

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    const respond = event.ctrlKey || event.metaKey || event.altKey ? undefined : responseTo(event);
    if (!respond) return;
    event.preventDefault();
    respond();
  });
}
