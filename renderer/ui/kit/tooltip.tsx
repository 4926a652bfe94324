import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ANYWHERE, placeClear } from './placement.ts';
import './tooltip.css';

const HOVER_DELAY_MS = 350;

type Content = () => ComponentChildren;

const shown = signal<{ anchor: HTMLElement; content: Content } | undefined>();
let pending: number | undefined;

function hideTooltip(): void {
  clearTimeout(pending);
  shown.value = undefined;
}

function showSoon(anchor: EventTarget | null, content: Content): void {
  hideTooltip();
  if (!(anchor instanceof HTMLElement)) return;
  pending = window.setTimeout(() => {
    if (anchor.isConnected) shown.value = { anchor, content };
  }, HOVER_DELAY_MS);
}

export interface TooltipHandlers {
  readonly onPointerEnter: (event: PointerEvent) => void;
  readonly onPointerLeave: () => void;
  readonly onFocusIn: (event: FocusEvent) => void;
  readonly onFocusOut: () => void;
}

/** Spread these on an element, and it explains itself on hover and on keyboard focus. */
export function tooltip(content: Content): TooltipHandlers {
  return {
    onPointerEnter: (event) => showSoon(event.currentTarget, content),
    onPointerLeave: hideTooltip,
    onFocusIn({ currentTarget }) {
      if (currentTarget instanceof Element && currentTarget.matches(':focus-visible'))
        showSoon(currentTarget, content);
    },
    onFocusOut: hideTooltip,
  };
}

/** What a tooltip says may be out of date after any press, and its anchor may be gone. */
function hideOnPress(): () => void {
  const listening = new AbortController();
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, hideTooltip, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}

export function TooltipLayer(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const tip = shown.value;
  const content = tip?.content();
  useLayoutEffect(hideOnPress, []);
  useLayoutEffect(() => {
    // Shown afresh each time, which puts it above any dialog.
    element.current?.hidePopover();
    if (!tip || !content || !element.current) return;
    element.current.showPopover();
    void placeClear(element.current, tip.anchor.closest('[data-tooltip-anchor]') ?? tip.anchor, ANYWHERE);
  });
  return (
    <div ref={element} class="tooltip panel" role="tooltip" popover="manual">
      {content}
    </div>
  );
}
