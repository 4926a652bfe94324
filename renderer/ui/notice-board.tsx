import type { JSX } from 'preact';
import type { Notices } from '../director/notices.ts';
import { IconButton } from './kit/buttons.tsx';
import './notice-board.css';

export function NoticeBoard({ notices }: { notices: Notices }): JSX.Element {
  return (
    <div class="notices">
      {notices.list.value.map(({ subject, text }) => (
        <div key={subject} class="panel row">
          <p role="alert">{text}</p>
          <IconButton icon="cross" label="Dismiss" onPress={() => notices.withdraw(subject)} />
        </div>
      ))}
    </div>
  );
}
