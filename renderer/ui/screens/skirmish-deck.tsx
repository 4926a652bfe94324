import type { JSX } from 'preact';
import type { DeckDirector } from '../../director/deck/director.ts';
import type { Game } from '../../director/game.ts';
import { DeckScreen } from '../deck/screen.tsx';
import { Button } from '../kit/buttons.tsx';

/** A deck fight that leads back to the skirmish screen. */
export function SkirmishDeck({ game, director }: { game: Game; director: DeckDirector }): JSX.Element {
  const { skirmish } = game;
  const ending = (): JSX.Element => (
    <>
      <Button label="Title screen" onPress={() => game.showTitle()} />
      <Button label="Pick a fight" onPress={() => skirmish.showChoices()} isMain isDefault />
    </>
  );
  return (
    <DeckScreen game={game} director={director} ending={ending} onClose={() => skirmish.showChoices()} />
  );
}
