import type { JSX } from 'preact';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import { Button } from '../kit/buttons.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useControls, useView } from './context.ts';

const LIST = new Intl.ListFormat('en-GB');

/** What leaving now would cost. */
export function costsOfLeaving({ squad, objective }: DeckView): string[] {
  const stranded = squad.filter(({ safe }) => !safe).map(({ unit }) => unit.name);
  return [
    objective.state === 'open' && 'The job is not done.',
    stranded.length > 0 && `${LIST.format(stranded)} would be left behind, and lost.`,
  ].filter((cost) => cost !== false);
}

export function LeaveDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const controls = useControls();
  function leave(): void {
    onClose();
    controls.send({ type: 'leave' });
  }
  return (
    <Dialog label="Leave now?" onBack={onClose}>
      <h1>Leave now?</h1>
      {costsOfLeaving(useView()).map((cost) => (
        <p key={cost} class="guide-lead">
          {cost}
        </p>
      ))}
      <footer class="row">
        <Button label="Leave anyway" onPress={leave} />
        <Button label="Stay" shortcut="back" onPress={onClose} isMain isDefault />
      </footer>
    </Dialog>
  );
}
