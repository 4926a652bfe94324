import type { JSX } from 'preact';
import type { DeckResult } from '../../../shared/deck/missions/result.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import type { Game } from '../../director/game.ts';
import { OutcomeDialog } from '../deck/outcome.tsx';
import { DeckScreen } from '../deck/screen.tsx';
import { Button } from '../kit/buttons.tsx';

/** A deck fight that leads back to the skirmish screen. */
export function SkirmishDeck({ game, director }: { game: Game; director: DeckDirector }): JSX.Element {
  const { skirmish } = game;
  const ending = (result: DeckResult): JSX.Element => (
    <OutcomeDialog result={result} onBack={() => skirmish.showChoices()}>
      <Button label="Title screen" onPress={() => game.showTitle()} />
      <Button label="Pick a fight" onPress={() => skirmish.showChoices()} isMain isDefault />
    </OutcomeDialog>
  );
  return (
    <DeckScreen game={game} director={director} ending={ending} onClose={() => skirmish.showChoices()} />
  );
}
