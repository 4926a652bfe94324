import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { logo } from 'virtual:art';
import { version } from '../../../package.json';
import type { Game } from '../../director/game.ts';
import { Guide } from '../guide/guide.tsx';
import { MenuList } from '../kit/menu-list.tsx';
import { rem } from '../kit/units.ts';
import { SettingsDialog } from './settings.tsx';
import './title.css';

export function TitleScreen({ game }: { game: Game }): JSX.Element {
  const dialog = useSignal<'guide' | 'settings' | undefined>();
  const close = (): void => (dialog.value = undefined);
  const { skirmish } = game;
  const inProgress = skirmish.inProgress.value;
  const entries = [
    { label: 'Continue', note: inProgress, onPress: inProgress ? () => skirmish.resume() : undefined },
    { label: 'Skirmish', onPress: () => skirmish.showChoices() },
    { label: 'Field guide', onPress: () => (dialog.value = 'guide') },
    { label: 'Settings', onPress: () => (dialog.value = 'settings') },
    { label: 'Quit', onPress: () => void game.quit() },
  ];
  return (
    <main class="screen title">
      <div class="frame">
        <h1>
          <img src={logo.url} alt="Breachlight" style={{ width: rem(logo.width) }} />
        </h1>
        <p class="caption motto">Cripple them · Board them · Survive</p>
        <MenuList entries={entries} />
      </div>
      <footer class="row caption">
        <kbd>Enter</kbd> Select <span class="end">Version {version}</span>
      </footer>
      {dialog.value === 'guide' && <Guide onClose={close} />}
      {dialog.value === 'settings' && <SettingsDialog preferences={game.preferences} onClose={close} />}
    </main>
  );
}
