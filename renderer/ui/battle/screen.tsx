import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { BattleDirector } from '../../director/battle/director.ts';
import type { Game } from '../../director/game.ts';
import { BattleControls } from '../../input/battle-controls.ts';
import { Guide } from '../guide/guide.tsx';
import { IconButton } from '../kit/buttons.tsx';
import { useShortcuts } from '../kit/hooks.ts';
import { PauseMenu } from '../screens/pause-menu.tsx';
import { BottomBar } from './bottom-bar.tsx';
import { ControlsContext } from './context.ts';
import { Field } from './field.tsx';
import { BattleLog } from './log.tsx';
import { Objective } from './objective.tsx';
import './screen.css';
import { EnemyPanel, Heading } from './top-bar.tsx';

interface BattleScreenProps {
  readonly game: Game;
  readonly director: BattleDirector;
  /** Shown once playback has reached the battle's end, or an interruption. */
  readonly ending: ComponentChildren;
  /** Any more of the HUD. */
  readonly children?: ComponentChildren;
}

export function BattleScreen({ game, director, ending, children }: BattleScreenProps): JSX.Element {
  const controls = useMemo(() => new BattleControls(director), [director]);
  const dialog = useSignal<'guide' | 'menu' | undefined>();
  const isLogOpen = useSignal(false);
  const { playback } = director;
  const isPlaying = playback.isPlaying.value;
  const { next } = playback.view.value;
  const close = (): void => (dialog.value = undefined);
  const openGuide = (): string => (dialog.value = 'guide');
  const toggleLog = (): boolean => (isLogOpen.value = !isLogOpen.value);

  function back(): void {
    if (controls.back()) return;
    if (playback.isPlaying.value) playback.skip();
    else if (isLogOpen.value) toggleLog();
    else dialog.value = 'menu';
  }

  function pressBackground(): void {
    if (controls.selection.value) controls.deselect();
    else playback.skip();
  }

  useLayoutEffect(() => () => playback.skip(), [playback]);
  useShortcuts({
    back,
    guide: openGuide,
    log: toggleLog,
    skip: isPlaying ? () => playback.skip() : undefined,
    endTurn: () => controls.endTurn(),
    undo: () => controls.takeBack('undo'),
    rewind: () => controls.takeBack('rewind'),
  });

  return (
    <ControlsContext.Provider value={controls}>
      <main
        class="screen battle"
        onClick={({ target, currentTarget }) => target === currentTarget && pressBackground()}
        onContextMenu={(event) => {
          event.preventDefault();
          controls.back();
        }}
      >
        <Field />
        <Heading />
        <Objective />
        {children}
        <nav class="tools row">
          <IconButton icon="book" label="Field guide" shortcut="guide" onPress={openGuide} />
          <IconButton icon="log" label="Battle log" shortcut="log" onPress={toggleLog} />
          <IconButton icon="menu" label="Menu" shortcut="back" onPress={() => (dialog.value = 'menu')} />
        </nav>
        <EnemyPanel />
        <BottomBar />
        <BattleLog isOpen={isLogOpen.value} />
        {(next === 'end' || next === 'interrupted') && !isPlaying && ending}
        {dialog.value === 'guide' && <Guide onClose={close} />}
        {dialog.value === 'menu' && <PauseMenu game={game} onClose={close} />}
      </main>
    </ControlsContext.Provider>
  );
}
