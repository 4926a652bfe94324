import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

export function SeedField({ seed, onEnter }: { seed: Signal<string>; onEnter: () => void }): JSX.Element {
  return (
    <label class="seed panel row">
      <span class="caption">Seed</span>
      <input
        type="text"
        spellcheck={false}
        value={seed}
        onInput={({ currentTarget }) => (seed.value = currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // Or the same stroke would go on to press whatever takes the focus next.
          event.preventDefault();
          onEnter();
        }}
      />
    </label>
  );
}
