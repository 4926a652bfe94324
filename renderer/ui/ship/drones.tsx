import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { shipOnShow } from '../../../shared/battle/view/showroom.ts';
import type { DroneView } from '../../../shared/run/view/types.ts';
import { limitsLabel } from '../battle/ability-line.tsx';
import { abilityGlyph } from '../guide/glyphs.ts';
import { Meter } from '../kit/meter.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { useRun, useVoyage } from '../run/context.ts';
import { counted } from '../run/terms.ts';
import { Chip } from './chip.tsx';
import './drones.css';

function DroneFile({ drone }: { drone: DroneView }): JSX.Element {
  const { content } = useVoyage();
  const { key, name, hull, maxHull, upgrades } = drone;
  const { kit } = useMemo(() => shipOnShow(content.battle, drone), [drone]);
  return (
    <li class="drone-file panel" aria-label={name}>
      <header class="row">
        <Thumbnail ship={key} />
        <div>
          <h2>{name}</h2>
          <Meter label={`${name}’s hull`} value={hull} max={maxHull} />
          <p>
            {hull} / {maxHull} hull{upgrades.length > 0 && ` · ${counted(upgrades.length, 'upgrade')}`}
          </p>
        </div>
      </header>
      <ul>
        {kit.map((ability) => (
          <Chip
            key={ability.name}
            term={{ ...ability, glyph: abilityGlyph(ability) }}
            note={limitsLabel(ability)}
          />
        ))}
      </ul>
    </li>
  );
}

export function Drones(): JSX.Element {
  return (
    <ul class="ship-cards" aria-label="Drones">
      {useRun().drones.map((drone) => (
        <DroneFile key={drone.id} drone={drone} />
      ))}
    </ul>
  );
}
