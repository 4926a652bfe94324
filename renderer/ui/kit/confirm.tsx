import type { JSX } from 'preact';
import { Button } from './buttons.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmProps {
  readonly question: string;
  readonly consequence: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** Asks before something that cannot be taken back. Enter and Escape both decline. */
export function Confirm({ question, consequence, yes, no, onYes, onNo }: ConfirmProps): JSX.Element {
  return (
    <Dialog label={question} onBack={onNo}>
      <h1>{question}</h1>
      <p>{consequence}</p>
      <footer class="row">
        <Button label={yes} onPress={onYes} />
        <Button label={no} onPress={onNo} isMain isDefault />
      </footer>
    </Dialog>
  );
}
