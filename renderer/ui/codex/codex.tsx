import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Campaign } from '../../director/run/campaign.ts';
import { Button } from '../kit/buttons.tsx';
import { Choice } from '../kit/choice.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { classes } from '../kit/units.ts';
import './codex.css';
import { codexChapters, type CodexEntry } from './entries.tsx';

/** The shelf is this much wider than it is tall, and its cells should be about square. */
const SHELF_SHAPE = 1.3;

function Chapter({ entries }: { entries: readonly CodexEntry[] }): JSX.Element {
  const picked = useSignal(entries.find(({ isKnown }) => isKnown) ?? entries[0]);
  const entry = picked.value;
  const columns = Math.round(Math.sqrt(entries.length * SHELF_SHAPE));
  return (
    <div class="codex-chapter">
      <div class="codex-shelf" style={{ '--columns': columns }}>
        {entries.map((one) => (
          <button
            key={one.name}
            type="button"
            class={classes(!one.isKnown && 'unknown')}
            aria-label={one.isKnown ? one.name : (one.hint ?? 'Not yet met')}
            aria-pressed={one === entry}
            onFocus={() => (picked.value = one)}
            onPointerMove={({ currentTarget }) => currentTarget.focus()}
          >
            {one.picture}
            <small>{one.isKnown ? one.name : (one.hint ?? '?')}</small>
          </button>
        ))}
      </div>
      {entry && (
        <article class="codex-page" aria-live="polite">
          <div class={classes('codex-picture', !entry.isKnown && 'unknown')}>{entry.picture}</div>
          {entry.isKnown ? entry.page() : <p>{entry.hint ?? 'You have not met this on a run yet.'}</p>}
        </article>
      )}
    </div>
  );
}

/** Everything that the player has met, with the rest in silhouette. */
export function Codex({ campaign, onClose }: { campaign: Campaign; onClose: () => void }): JSX.Element {
  const chapters = useMemo(() => codexChapters(campaign), [campaign]);
  const chapter = useSignal('Fleet');
  const entries = chapters[chapter.value] ?? [];
  const tabs = Object.keys(chapters).map((name) => [name, name] as const);
  return (
    <Dialog label="Codex" class="codex" onBack={onClose}>
      <header class="row">
        <h1>Codex</h1>
        <Choice
          label="Chapter"
          options={tabs}
          value={chapter.value}
          onChange={(name) => (chapter.value = name)}
        />
      </header>
      <Chapter key={chapter.value} entries={entries} />
      <footer class="row">
        <span class="caption">
          {entries.filter(({ isKnown }) => isKnown).length} of {entries.length}
        </span>
        <Button label="Close" shortcut="back" onPress={onClose} isDefault />
      </footer>
    </Dialog>
  );
}
