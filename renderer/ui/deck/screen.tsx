import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { DeckResult } from '../../../shared/deck/missions/result.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import type { Game } from '../../director/game.ts';
import { DeckControls } from '../../input/deck/controls.ts';
import { deckShortcuts, ZOOM_STEP } from '../../input/deck/shortcuts.ts';
import { Guide } from '../guide/guide.tsx';
import { IconButton } from '../kit/buttons.tsx';
import { useShortcuts } from '../kit/hooks.ts';
import { PauseMenu } from '../screens/pause-menu.tsx';
import { BottomBar } from './bottom-bar.tsx';
import { DeckContext } from './context.ts';
import { Field } from './field.tsx';
import { costsOfLeaving, LeaveDialog } from './leave.tsx';
import './screen.css';
import { Heading, Stakes, Tempo } from './top-bar.tsx';

type DialogName = 'guide' | 'menu' | 'leave';

interface DeckScreenProps {
  readonly game: Game;
  readonly director: DeckDirector;
  /** Shown once the fight is over and saved. */
  readonly ending: (result: DeckResult) => ComponentChildren;
  /** Leaves a deck at peace. */
  readonly onClose: () => void;
}

function pauseWhenUnattended(director: DeckDirector): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('blur', () => director.pause(), { signal });
  document.addEventListener('visibilitychange', () => director.pause(), { signal });
  return () => listening.abort();
}

export function DeckScreen({ game, director, ending, onClose }: DeckScreenProps): JSX.Element {
  const controls = useMemo(() => new DeckControls(director), [director]);
  const dialog = useSignal<DialogName | undefined>();
  const result = director.result.value;
  const isPeace = director.view.peek().objective.mission === 'peace';
  const close = (): void => (dialog.value = undefined);

  function open(name: DialogName): void {
    director.pause();
    dialog.value = name;
  }

  function leave(): void {
    const { view } = director.moment.value;
    if (view.cannotLeave === null && costsOfLeaving(view).length > 0) open('leave');
    else controls.send({ type: 'leave' });
  }

  useLayoutEffect(() => pauseWhenUnattended(director), [director]);
  useShortcuts({
    ...deckShortcuts(controls),
    back: isPeace ? onClose : () => controls.cancelAim() || open('menu'),
    guide: () => open('guide'),
    leave: director.isCommanded ? leave : undefined,
  });

  return (
    <DeckContext.Provider value={controls}>
      <main class="screen deck" onContextMenu={(event) => event.preventDefault()}>
        <Heading />
        <Tempo />
        <Stakes />
        <BottomBar onLeave={leave} onClose={onClose} />
        <nav class="deck-tools" aria-label="Tools">
          <IconButton
            icon="menu"
            label="Menu"
            shortcut={isPeace ? undefined : 'back'}
            onPress={() => open('menu')}
          />
          <IconButton icon="book" label="Field guide" shortcut="guide" onPress={() => open('guide')} />
          <IconButton
            icon="plus"
            label="Zoom in"
            hint="The wheel zooms too. W, A, S and D pan, as does a drag with the right button."
            shortcut="zoomIn"
            onPress={() => director.camera.zoom(ZOOM_STEP)}
          />
          <IconButton
            icon="minus"
            label="Zoom out"
            shortcut="zoomOut"
            onPress={() => director.camera.zoom(1 / ZOOM_STEP)}
          />
        </nav>
        <Field />
        {dialog.value === 'guide' && <Guide opensAt="Decks" onClose={close} />}
        {dialog.value === 'menu' && <PauseMenu game={game} onClose={close} />}
        {dialog.value === 'leave' && <LeaveDialog onClose={close} />}
        {result && ending(result)}
      </main>
    </DeckContext.Provider>
  );
}
