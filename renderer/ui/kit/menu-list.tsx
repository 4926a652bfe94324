import type { JSX } from 'preact';
import { useDefaultFocus } from './hooks.ts';
import './menu-list.css';

export interface MenuEntry {
  readonly label: string;
  readonly note?: string | undefined;
  /** With none, the entry is disabled. */
  readonly onPress: (() => void) | undefined;
}

/** A column of large entries. The one with the focus is amber, and the focus follows the pointer. */
export function MenuList({ entries }: { entries: readonly MenuEntry[] }): JSX.Element {
  const first = entries.find(({ onPress }) => onPress);
  return (
    <nav ref={useDefaultFocus()} class="menu-list">
      {entries.map((entry) => (
        <button
          key={entry.label}
          type="button"
          class="row"
          aria-label={entry.label}
          aria-description={entry.note}
          disabled={!entry.onPress}
          data-default={entry === first || undefined}
          onPointerMove={({ currentTarget }) => currentTarget.focus()}
          onClick={entry.onPress}
        >
          <b>{entry.label}</b>
          <span class="end">{entry.note}</span>
        </button>
      ))}
    </nav>
  );
}
