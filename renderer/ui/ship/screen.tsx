import type { JSX } from 'preact';
import type { DeckDirector } from '../../director/deck/director.ts';
import type { Game } from '../../director/game.ts';
import type { RunDirector } from '../../director/run/director.ts';

export function ShipScreen({ deck }: { game: Game; voyage: RunDirector; deck: DeckDirector }): JSX.Element {
  return <main class="screen">{deck.name}</main>;
}
