import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../director/game.ts';
import type { RunDirector } from '../../director/run/director.ts';
import { Guide } from '../guide/guide.tsx';
import { IconButton } from '../kit/buttons.tsx';
import { useShortcuts } from '../kit/hooks.ts';
import { PauseMenu } from '../screens/pause-menu.tsx';
import { VoyageContext } from './context.ts';
import './shell.css';
import { StatusBar } from './status-bar.tsx';

interface ShellProps {
  readonly game: Game;
  readonly voyage: RunDirector;
  /** With none, Escape opens the menu. */
  readonly onBack: (() => void) | undefined;
  readonly onShip: () => void;
  readonly children: ComponentChildren;
}

/** A click on the scenery would drop the focus, and leave Enter with nothing to press. */
function keepFocus(event: MouseEvent): void {
  const { target } = event;
  if (target instanceof Element && !target.closest('button, dialog, .heading-seed')) event.preventDefault();
}

/** What every screen between a run's fights has: the heading, the status bar, the guide and the menu. */
export function VoyageShell({ game, voyage, onBack, onShip, children }: ShellProps): JSX.Element {
  const dialog = useSignal<'guide' | 'menu' | undefined>();
  const { sector, level } = voyage.view.value;
  const openGuide = (): void => void (dialog.value = 'guide');
  const openMenu = (): void => void (dialog.value = 'menu');
  const close = (): void => (dialog.value = undefined);
  useShortcuts({ back: onBack ?? openMenu, guide: openGuide, ship: onShip });
  return (
    <VoyageContext.Provider value={voyage}>
      <main class="screen voyage" onMouseDown={keepFocus}>
        {children}
        <header class="heading" data-keep-clear="2">
          <div class="caption">
            Sector {sector.number} of {sector.of} · {level.name}
          </div>
          <h1>{sector.name}</h1>
          <p class="heading-seed">Seed {voyage.seed}</p>
        </header>
        <div class="voyage-top row" data-keep-clear="4">
          <StatusBar />
          <IconButton icon="book" label="Field guide" shortcut="guide" onPress={openGuide} />
          <IconButton icon="menu" label="Menu" shortcut={onBack ? undefined : 'back'} onPress={openMenu} />
        </div>
        {dialog.value === 'guide' && <Guide onClose={close} />}
        {dialog.value === 'menu' && <PauseMenu game={game} onClose={close} />}
      </main>
    </VoyageContext.Provider>
  );
}
