import type { JSX } from 'preact';
import type { Outcome } from '../../../shared/battle/model/keys.ts';
import { OUTCOME_NAMES } from '../../../shared/battle/view/narration.ts';
import type { Game } from '../../director/game.ts';
import { Button } from '../kit/buttons.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Meter } from '../kit/meter.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { useControls, useView } from './context.ts';
import '../kit/outcome.css';
import './outcome.css';

const EPITAPHS: Readonly<Record<Outcome, string>> = {
  victory: 'The sky is yours. The drones are patched up; the Rocket keeps its scars.',
  defeat: 'The Main Rocket breaks apart, and the pirates move in on the pieces.',
  failed: 'The Rocket is whole, and has nothing else to show for it.',
  fled: 'You jump with nothing to show for it but the ship you came in.',
};

function FleetReport(): JSX.Element {
  const { characters } = useView();
  const fleet = useControls().director.fleetAfter();
  return (
    <ul class="fleet-report ally">
      {fleet.map(({ key, hull }) => {
        const { name = key, maxHull = hull } = characters.find((ship) => ship.key === key) ?? {};
        return (
          <li key={key}>
            <Thumbnail ship={key} />
            <h3>{name}</h3>
            <Meter label={`${name} hull`} value={hull} max={maxHull} />
            <span class="caption">
              {hull} / {maxHull}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function LastMoments(): JSX.Element {
  const lines = useControls().director.log.value;
  return (
    <ol class="last-moments">
      {lines.slice(-7, -1).map((line) => (
        <li>{line}</li>
      ))}
    </ol>
  );
}

export function OutcomeDialog({ game }: { game: Game }): JSX.Element | null {
  const { director } = useControls();
  const { outcome, round } = useView();
  if (!outcome) return null;
  const { skirmish } = game;
  const { encounter, seed } = director;
  const next = outcome === 'victory' ? skirmish.after(encounter) : undefined;
  return (
    <Dialog label={OUTCOME_NAMES[outcome]} class={`outcome ${outcome}`} onBack={() => game.showTitle()}>
      <header>
        <div class="caption">
          {encounter.name} · Round {round}
        </div>
        <h1>{OUTCOME_NAMES[outcome]}</h1>
        <p>{EPITAPHS[outcome]}</p>
      </header>
      {outcome === 'defeat' ? <LastMoments /> : <FleetReport />}
      {next && <p>Press on to {next.name} with the hull you have left, or pick a fresh fight.</p>}
      <footer class="row">
        <Button label="Title screen" onPress={() => game.showTitle()} />
        <Button label="Pick a fight" onPress={() => skirmish.showChoices()} />
        {next ? (
          <Button
            label="Press on"
            onPress={() => skirmish.start(next, seed, director.fleetAfter())}
            isMain
            isDefault
          />
        ) : (
          <Button label="Fight again" onPress={() => skirmish.start(encounter, '')} isMain isDefault />
        )}
      </footer>
    </Dialog>
  );
}
