import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../../director/game.ts';
import { Confirm } from '../kit/confirm.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { MenuList } from '../kit/menu-list.tsx';
import { SettingsDialog } from './settings.tsx';

export function PauseMenu({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const above = useSignal<'settings' | 'abandon' | undefined>();
  const back = (): void => (above.value = undefined);
  const screen = game.screen.value;
  const voyage = 'voyage' in screen && !screen.voyage?.record ? screen.voyage : undefined;
  const entries = [
    { label: 'Resume', onPress: onClose },
    { label: 'Settings', onPress: () => (above.value = 'settings') },
    ...(voyage ? [{ label: 'Abandon run', onPress: () => (above.value = 'abandon') }] : []),
    { label: 'Title screen', onPress: () => game.showTitle() },
    { label: 'Quit', onPress: () => void game.quit() },
  ];
  return (
    <>
      <Dialog label="Menu" onBack={onClose}>
        <p class="caption">The game saves as you play</p>
        <MenuList entries={entries} />
      </Dialog>
      {above.value === 'settings' && <SettingsDialog preferences={game.preferences} onClose={back} />}
      {above.value === 'abandon' && (
        <Confirm
          question="Abandon this run?"
          consequence="It ends here, and goes into your history."
          yes="Abandon it"
          no="Keep flying"
          onYes={() => voyage?.command({ type: 'abandon' })}
          onNo={back}
        />
      )}
    </>
  );
}
