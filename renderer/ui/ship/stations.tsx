import type { JSX } from 'preact';
import type { OfficerView, StationView } from '../../../shared/run/view/types.ts';
import { traitGlyph } from '../guide/glyphs.ts';
import { RichText } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { classes } from '../kit/units.ts';
import { useRun, useVoyage } from '../run/context.ts';
import { Face } from '../run/face.tsx';
import { STATION_TROUBLES } from '../run/terms.ts';
import { OfficerFile } from './officer.tsx';
import './stations.css';

function PostButton({ officer, station }: { officer: OfficerView; station: StationView }): JSX.Element {
  const voyage = useVoyage();
  const isPosted = officer.id === station.officer;
  const label = `Post ${officer.name} to ${station.name}`;

  function post(): void {
    voyage.command({ type: 'assign', officer: officer.id, station: station.key });
    // The deck is mustered afresh, with everyone at their new posts.
    voyage.visitShip();
  }

  return (
    <button
      type="button"
      class="station-post"
      aria-label={label}
      aria-pressed={isPosted}
      onClick={() => isPosted || post()}
      {...tooltip(() => !isPosted && label)}
    >
      <Face name={officer.name} kind={officer.class.key} />
      {officer.injury && <Icon icon="injury" colour="enemy" />}
    </button>
  );
}

function StationCard({ station }: { station: StationView }): JSX.Element {
  const { officers } = useRun();
  const { key, name, text, trouble } = station;
  const officer = officers.find(({ id }) => id === station.officer);
  return (
    <li class={classes('station-card panel', trouble && 'off')} aria-label={name}>
      <header class="row">
        <Icon icon={traitGlyph(key).icon} />
        <h2>{name}</h2>
        <span class="end">{trouble ? STATION_TROUBLES[trouble] : 'Working'}</span>
      </header>
      <p class="station-bonus">
        <RichText text={text} />
      </p>
      {officer ? <OfficerFile officer={officer} /> : <p class="station-vacant caption">Vacant</p>}
      <footer class="row">
        <span class="caption">Post here</span>
        {officers.map((one) => (
          <PostButton key={one.id} officer={one} station={station} />
        ))}
      </footer>
    </li>
  );
}

export function Stations(): JSX.Element {
  return (
    <ul class="ship-cards" aria-label="Stations">
      {useRun().stations.map((station) => (
        <StationCard key={station.key} station={station} />
      ))}
    </ul>
  );
}
