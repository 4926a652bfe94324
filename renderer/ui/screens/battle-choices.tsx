import type { JSX } from 'preact';
import type { Encounter } from '../../../shared/battle/model/blueprints.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { Skirmish } from '../../director/skirmish.ts';
import { elementGlyph } from '../guide/glyphs.ts';
import { Icon } from '../kit/icon.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';

function EncounterCard(props: {
  encounter: Encounter;
  number: number;
  isPicked: boolean;
  onPick: () => void;
}): JSX.Element {
  const { name, region, opening } = props.encounter;
  return (
    <button
      type="button"
      class="encounter panel row"
      aria-label={name}
      aria-pressed={props.isPicked}
      aria-keyshortcuts={`${props.number}`}
      onClick={props.onPick}
    >
      <kbd>{props.number}</kbd>
      <Thumbnail ship={itemAt(opening, 0).key} isFoe />
      <span>
        <h2>{name}</h2>
        <span class="caption">{region}</span>
      </span>
      {opening.some(({ role }) => role === 'Boss') && <Icon icon="crown" colour="enemy" />}
    </button>
  );
}

function Briefing({ encounter }: { encounter: Encounter }): JSX.Element {
  const { opening, waiting = [], hangar = [] } = encounter;
  const kinds = Map.groupBy([...opening, ...waiting, ...hangar], (ship) => ship);
  return (
    <section class="briefing panel" aria-label="Briefing">
      <p>{encounter.brief}</p>
      <ul>
        {[...kinds].map(([ship, { length }]) => (
          <li key={ship.key}>
            <h3 class="row">
              <Icon {...(ship.element ? elementGlyph(ship.element) : { icon: 'crown', colour: 'enemy' })} />
              {ship.name} {length > 1 && `×${length}`}
            </h3>
            {ship.blurb}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The battles on offer, and the enemies of the one that is picked. */
export function BattleChoices({ skirmish }: { skirmish: Skirmish }): JSX.Element {
  const picked = skirmish.picked.value;
  return (
    <>
      <div class="encounters">
        {skirmish.encounters.map((encounter, index) => (
          <EncounterCard
            key={encounter.key}
            encounter={encounter}
            number={index + 1}
            isPicked={encounter === picked}
            onPick={() => (skirmish.picked.value = encounter)}
          />
        ))}
      </div>
      <Briefing encounter={picked} />
    </>
  );
}
