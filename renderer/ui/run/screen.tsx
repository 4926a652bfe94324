import type { JSX } from 'preact';
import type { Game } from '../../director/game.ts';
import type { RunDirector } from '../../director/run/director.ts';

export function RunScreen({ voyage }: { game: Game; voyage: RunDirector }): JSX.Element {
  return <main class="screen">{voyage.view.value.sector.name}</main>;
}
