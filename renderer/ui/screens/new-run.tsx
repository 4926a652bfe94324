import type { JSX } from 'preact';
import type { Game } from '../../director/game.ts';

export function NewRunScreen({ game }: { game: Game }): JSX.Element {
  return <main class="screen">{game.campaign.content.rockets.all.length}</main>;
}
