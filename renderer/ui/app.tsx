import type { JSX } from 'preact';
import './base.css';
import './fonts.ts';
import type { Game } from '../director/game.ts';
import { OutcomeDialog } from './battle/outcome.tsx';
import { BattleScreen } from './battle/screen.tsx';
import { TooltipLayer } from './kit/tooltip.tsx';
import { NewRunScreen } from './new-run/screen.tsx';
import { NoticeBoard } from './notice-board.tsx';
import { VoyageBattle, VoyageDeck } from './run/fights.tsx';
import { RunScreen } from './run/screen.tsx';
import { ClosedScreen } from './screens/closed.tsx';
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
      return screen.voyage ? (
        <VoyageBattle key={screen.battle} game={game} voyage={screen.voyage} director={screen.battle} />
      ) : (
        <BattleScreen
          key={screen.battle}
          game={game}
          director={screen.battle}
          ending={<OutcomeDialog game={game} />}
        />
      );
    case 'deck':
      return screen.voyage ? (
        <VoyageDeck key={screen.deck} game={game} voyage={screen.voyage} director={screen.deck} />
      ) : (
        <SkirmishDeck key={screen.deck} game={game} director={screen.deck} />
      );
    case 'newRun':
      return <NewRunScreen game={game} draft={screen.draft} />;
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
