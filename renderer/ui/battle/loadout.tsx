import type { JSX } from 'preact';
import type { StationView } from '../../../shared/run/view/types.ts';
import { Definition, explains } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { classes } from '../kit/units.ts';
import { ModuleArt } from '../run/module.tsx';
import { RUN_TERMS, STATION_TROUBLES } from '../run/terms.ts';
import { traitTerm } from './badges.tsx';
import { useView } from './context.ts';
import './loadout.css';

function Station({ station }: { station: StationView }): JSX.Element {
  const term = traitTerm(station);
  const trouble = station.trouble && STATION_TROUBLES[station.trouble];
  const explain = (): JSX.Element => (
    <>
      <Definition term={term} note="Station" />
      {trouble && <p class="refusal">{trouble}</p>}
    </>
  );
  return (
    <li
      class={classes(trouble && 'off')}
      tabIndex={0}
      aria-label={trouble ? `${station.name}. ${trouble}` : station.name}
      {...tooltip(explain)}
    >
      <Icon icon={term.glyph.icon} />
    </li>
  );
}

/** The Rocket's stations, with those that give no bonus struck out, and its modules. */
export function Loadout({ stations }: { stations: readonly StationView[] }): JSX.Element {
  const modules = useView().conditions.filter(({ kind }) => kind === 'module');
  return (
    <div class="loadout" data-keep-clear="0.5">
      <ul class="loadout-stations" aria-label="Stations">
        {stations.map((station) => (
          <Station key={station.key} station={station} />
        ))}
      </ul>
      <ul class="loadout-modules" aria-label="Modules">
        {modules.map(({ key, name, text, counter }) => (
          <li key={key} tabIndex={0} aria-label={name} {...explains({ ...RUN_TERMS.slot, name, text })}>
            <ModuleArt module={key} />
            {counter !== null && <b>{counter}</b>}
          </li>
        ))}
      </ul>
    </div>
  );
}
