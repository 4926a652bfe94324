import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pushShortcuts, type ShortcutHandlers } from '../../input/keyboard.ts';

/** Gives this component the shortcuts, for as long as it is the latest to ask for them. */
export function useShortcuts(handlers: ShortcutHandlers): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => pushShortcuts(() => latest.current), []);
}

/** Focuses the control marked `data-default` inside the element, so that Enter takes the sensible choice. */
export function useDefaultFocus<Container extends HTMLElement>(
  when: readonly unknown[] = [],
): RefObject<Container | null> {
  const container = useRef<Container>(null);
  useLayoutEffect(() => container.current?.querySelector<HTMLElement>('[data-default]')?.focus(), when);
  return container;
}
