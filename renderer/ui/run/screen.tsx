import type { JSX } from 'preact';
import type { Game } from '../../director/game.ts';
import type { RunDirector } from '../../director/run/director.ts';
import { Ending } from '../ending/ending.tsx';
import { SectorMap } from './map/map.tsx';
import { CurrentScene } from './scenes/scene.tsx';
import { VoyageShell } from './shell.tsx';

export function RunScreen({ game, voyage }: { game: Game; voyage: RunDirector }): JSX.Element {
  const { scene } = voyage.view.value;
  const { record } = voyage;
  if (record && scene?.scene.kind === 'ending') return <Ending game={game} voyage={voyage} record={record} />;
  const option = scene?.options.findIndex(({ role }) => role === 'leave') ?? -1;
  const leave = option < 0 ? undefined : (): void => void voyage.command({ type: 'choose', option });
  return (
    <VoyageShell game={game} voyage={voyage} onBack={leave} onShip={() => voyage.visitShip()}>
      {scene ? <CurrentScene view={scene} /> : <SectorMap />}
    </VoyageShell>
  );
}
