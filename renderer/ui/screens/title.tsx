import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { logo } from 'virtual:art';
import { version } from '../../../package.json';
import type { Game } from '../../director/game.ts';
import { Codex } from '../codex/codex.tsx';
import { History } from '../ending/history.tsx';
import { Guide } from '../guide/guide.tsx';
import { MenuList } from '../kit/menu-list.tsx';
import { rem } from '../kit/units.ts';
import { SettingsDialog } from './settings.tsx';
import { resumeEntries } from './title-entries.ts';
import './title.css';

export function TitleScreen({ game }: { game: Game }): JSX.Element {
  const dialog = useSignal<'codex' | 'history' | 'guide' | 'settings' | undefined>();
  const close = (): void => (dialog.value = undefined);
  const { skirmish, campaign } = game;
  const entries = [
    ...resumeEntries(game),
    { label: 'New run', onPress: () => game.showNewRun() },
    { label: 'Skirmish', onPress: () => skirmish.showChoices() },
    { label: 'Codex', onPress: () => (dialog.value = 'codex') },
    { label: 'History', onPress: () => (dialog.value = 'history') },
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
      {dialog.value === 'codex' && <Codex campaign={campaign} onClose={close} />}
      {dialog.value === 'history' && <History campaign={campaign} onClose={close} />}
      {dialog.value === 'guide' && <Guide onClose={close} />}
      {dialog.value === 'settings' && <SettingsDialog preferences={game.preferences} onClose={close} />}
    </main>
  );
}
