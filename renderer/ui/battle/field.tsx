import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { onField } from '../../director/battle/formation.ts';
import { Callouts } from './callouts.tsx';
import { useControls, useView } from './context.ts';
import { DeployPanel } from './deploy.tsx';
import { Intents } from './intents.tsx';
import { PreviewCard } from './preview-card.tsx';
import { Unit } from './unit.tsx';

function shipButton(id: number | undefined): HTMLElement | null {
  return document.querySelector(`[data-ship="${id}"]`);
}

/** Moves the focus to whatever comes next: the first target, or else the first ship that can act. */
function useGuidedFocus(): void {
  const { aimed, selection, director } = useControls();
  const live = director.live.value;
  const isChoosingShip = director.isPlayersMoment.value && !selection.value && live.dronesToDeploy === null;
  const targets = aimed.value?.targets?.filter(({ refusal }) => !refusal).map(({ id }) => id) ?? [];
  const foes = targets.filter((id) => live.characters.some((one) => one.id === id && one.team === 'enemy'));
  const ready = onField(live).find(({ team, refusal }) => team === 'player' && !refusal);
  const wanted = foes[0] ?? targets[0] ?? (isChoosingShip ? ready?.id : undefined);
  useLayoutEffect(() => shipButton(wanted)?.focus(), [wanted, aimed.value?.id, isChoosingShip, live.round]);
}

/** The interface that lies over the ships. */
export function Field(): JSX.Element {
  const view = useView();
  const ships = onField(view);
  const ready = ships.filter(({ abilities }) => abilities.length > 0);
  const targets = useControls().aimed.value?.targets?.filter(({ refusal }) => !refusal);
  const numbered = targets ?? ready;
  useGuidedFocus();
  return (
    <div class="frame">
      <Intents />
      {ships.map((character) => (
        <Unit
          key={character.id}
          character={character}
          number={numbered.findIndex(({ id }) => id === character.id) + 1}
        />
      ))}
      {view.dronesToDeploy !== null && <DeployPanel count={view.dronesToDeploy} />}
      <PreviewCard />
      <Callouts />
    </div>
  );
}
