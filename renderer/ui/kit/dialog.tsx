import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ShortcutHandlers } from '../../input/keyboard.ts';
import './dialog.css';
import { useShortcuts } from './hooks.ts';
import { classes } from './units.ts';

interface DialogProps {
  readonly label: string;
  readonly class?: string;
  readonly onBack: () => void;
  readonly shortcuts?: ShortcutHandlers;
  readonly children: ComponentChildren;
}

/** A panel that holds the focus and the shortcuts while it is up. */
export function Dialog({ label, onBack, shortcuts, children, ...props }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useShortcuts({ ...shortcuts, back: onBack });
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-default]')?.focus();
    // Closing it, rather than only removing it, hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={classes('dialog panel', props.class)}
      aria-label={label}
      onCancel={(event) => event.preventDefault()}
    >
      {children}
    </dialog>
  );
}
