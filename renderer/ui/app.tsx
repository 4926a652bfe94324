import type { JSX } from 'preact';
import './base.css';
import './fonts.ts';
import type { Game } from '../director/game.ts';
import { BattleScreen } from './battle/screen.tsx';
import { TooltipLayer } from './kit/tooltip.tsx';
import { NoticeBoard } from './notice-board.tsx';
import { RunScreen } from './run/screen.tsx';
import { ClosedScreen } from './screens/closed.tsx';
import { NewRunScreen } from './screens/new-run.tsx';
import { SkirmishDeck } from './screens/skirmish-deck.tsx';
import { SkirmishScreen } from './screens/skirmish.tsx';
import { TitleScreen } from './screens/title.tsx';
import { ShipScreen } from './ship/screen.tsx';

function CurrentScreen({ game }: { game: Game }): JSX.Element {
  const screen = game.screen.value;
  switch (screen.kind) {
    case 'title':
      return <TitleScreen game={game} />;
    case 'skirmish':
      return <SkirmishScreen game={game} />;
    case 'battle':
      return <BattleScreen key={screen.battle} game={game} director={screen.battle} />;
    case 'deck':
      return <SkirmishDeck key={screen.deck} game={game} director={screen.deck} />;
    case 'newRun':
      return <NewRunScreen game={game} />;
    case 'run':
      return <RunScreen key={screen.voyage} game={game} voyage={screen.voyage} />;
    case 'ship':
      return <ShipScreen game={game} voyage={screen.voyage} deck={screen.deck} />;
    case 'closed':
      return <ClosedScreen />;
  }
}

export function App({ game }: { game: Game }): JSX.Element {
  return (
    <>
      <CurrentScreen game={game} />
      <NoticeBoard notices={game.notices} />
      <TooltipLayer />
    </>
  );
}
