import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../../director/game.ts';
import { Dialog } from '../kit/dialog.tsx';
import { MenuList } from '../kit/menu-list.tsx';
import { SettingsDialog } from './settings.tsx';

export function PauseMenu({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const isInSettings = useSignal(false);
  const entries = [
    { label: 'Resume', onPress: onClose },
    { label: 'Settings', onPress: () => (isInSettings.value = true) },
    { label: 'Title screen', onPress: () => game.showTitle() },
    { label: 'Quit', onPress: () => void game.quit() },
  ];
  return (
    <>
      <Dialog label="Menu" onBack={onClose}>
        <p class="caption">The game saves as you play</p>
        <MenuList entries={entries} />
      </Dialog>
      {isInSettings.value && (
        <SettingsDialog preferences={game.preferences} onClose={() => (isInSettings.value = false)} />
      )}
    </>
  );
}
