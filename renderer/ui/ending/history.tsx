import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ENDING_WORDS } from '../../../shared/run/view/scene.ts';
import type { Campaign } from '../../director/run/campaign.ts';
import { Button } from '../kit/buttons.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import './history.css';
import { RunReport, whereItEnded } from './report.tsx';

export function History({ campaign, onClose }: { campaign: Campaign; onClose: () => void }): JSX.Element {
  const { content } = campaign;
  const { history } = campaign.profile.value;
  const picked = useSignal(history[0]);
  return (
    <Dialog label="History" class="history" onBack={onClose}>
      <h1>History</h1>
      {picked.value ? (
        <div class="history-page">
          <ol>
            {history.map((record) => (
              <li key={record.id}>
                <button
                  type="button"
                  class="row"
                  aria-pressed={record === picked.value}
                  onFocus={() => (picked.value = record)}
                  onClick={() => (picked.value = record)}
                >
                  <Thumbnail ship={record.rocket} />
                  <span>
                    <h3 class={record.ending}>{ENDING_WORDS[record.ending][0]}</h3>
                    {whereItEnded(record, content)}
                  </span>
                </button>
              </li>
            ))}
          </ol>
          <RunReport record={picked.value} content={content} />
        </div>
      ) : (
        <p class="history-empty">No run has ended yet. One will.</p>
      )}
      <footer class="row">
        {picked.value && <p class="heading-seed">Seed {picked.value.seed}</p>}
        <Button label="Close" shortcut="back" onPress={onClose} isDefault />
      </footer>
    </Dialog>
  );
}
