import type { JSX } from 'preact';
import type { Game } from '../../director/game.ts';
import type { RunDirector } from '../../director/run/director.ts';
import { SectorMap } from './map/map.tsx';
import { CurrentScene } from './scenes/scene.tsx';
import { VoyageShell } from './shell.tsx';

export function RunScreen({ game, voyage }: { game: Game; voyage: RunDirector }): JSX.Element {
  const { scene } = voyage.view.value;
  const option = scene?.options.findIndex(({ role }) => role === 'leave') ?? -1;
  const leave = option < 0 ? undefined : (): void => void voyage.command({ type: 'choose', option });
  return (
    <VoyageShell game={game} voyage={voyage} onBack={leave} onShip={() => voyage.visitShip()}>
      {scene ? <CurrentScene view={scene} /> : <SectorMap />}
    </VoyageShell>
  );
}
