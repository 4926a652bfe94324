import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import { toggled } from '../../../shared/core/lists.ts';
import { abilityGlyph } from '../guide/glyphs.ts';
import { Button } from '../kit/buttons.tsx';
import { useDefaultFocus } from '../kit/hooks.ts';
import { Icon } from '../kit/icon.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { useControls, useView } from './context.ts';
import './deploy.css';
import { Dossier } from './dossier.tsx';

function DroneCard(props: {
  drone: CharacterView;
  number: number;
  isPicked: boolean;
  onPress: () => void;
}): JSX.Element {
  const { drone, number, isPicked, onPress } = props;
  return (
    <button
      type="button"
      class="drone-card row"
      aria-label={drone.name}
      aria-pressed={isPicked}
      aria-keyshortcuts={`${number}`}
      onClick={onPress}
      {...tooltip(() => <Dossier character={drone} />)}
    >
      <Thumbnail ship={drone.key} />
      <span>
        <h3 class="row">
          {drone.name} <span class="caption end">{drone.hull} hull</span>
        </h3>
        <p>{drone.blurb}</p>
        <span class="row">
          {drone.kit.map((ability) => (
            <Icon key={ability.name} {...abilityGlyph(ability)} />
          ))}
          <span class="end">{isPicked ? <Icon icon="check" colour="selection" /> : <kbd>{number}</kbd>}</span>
        </span>
      </span>
    </button>
  );
}

/** With the enemy in sight, the player picks the drones to start with. */
export function DeployPanel({ count }: { count: number }): JSX.Element {
  const controls = useControls();
  const drones = useView().characters.filter(({ home, place }) => home === 'player' && place === 'hangar');
  const picked = useSignal(drones.slice(0, count).map(({ id }) => id));

  return (
    <section ref={useDefaultFocus()} class="deploy panel" aria-label="Hangar" data-tooltip-anchor>
      <header>
        <h2>Pick {count} drones to launch</h2>
        <p>The others wait in the hangar until you summon them.</p>
      </header>
      {drones.map((drone, index) => (
        <DroneCard
          key={drone.id}
          drone={drone}
          number={index + 1}
          isPicked={picked.value.includes(drone.id)}
          onPress={() => (picked.value = toggled(picked.value, drone.id, count))}
        />
      ))}
      <Button
        label="Launch"
        refusal={picked.value.length < count ? `Pick ${count} drones first.` : undefined}
        onPress={() => controls.deploy(picked.value)}
        isMain
        isDefault
      />
    </section>
  );
}
