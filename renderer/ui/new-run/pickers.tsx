import type { ComponentChildren, JSX } from 'preact';
import { shipOnShow } from '../../../shared/battle/view/showroom.ts';
import { STARTING_DRONES } from '../../../shared/run/embark.ts';
import type { RunContent } from '../../../shared/run/model/content.ts';
import type { RunDraft } from '../../director/run/draft.ts';
import { AbilityDefinition } from '../battle/ability-line.tsx';
import { traitBadges } from '../battle/badges.tsx';
import { Dossier } from '../battle/dossier.tsx';
import { Definition } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { classes } from '../kit/units.ts';

interface PickerProps {
  readonly draft: RunDraft;
  readonly content: RunContent;
}

export function RocketPicker({ draft, content }: PickerProps): JSX.Element {
  return (
    <div class="encounters">
      {content.rockets.all.map(({ key }, index) => {
        const { name, hull } = content.battle.characters.get(key);
        const lock = draft.lockOn(key);
        return (
          <button
            key={key}
            type="button"
            class={classes('encounter panel row', lock && 'locked')}
            aria-label={name}
            aria-description={lock}
            aria-pressed={key === draft.rocket.value}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => draft.pickRocket(key)}
          >
            <kbd>{index + 1}</kbd>
            <Thumbnail ship={key} />
            <span>
              <h2>{name}</h2>
              {lock ?? <span class="caption">{hull} hull</span>}
            </span>
            {lock && <Icon icon="lock" />}
          </button>
        );
      })}
    </div>
  );
}

/** What sets the picked rocket apart. */
export function RocketSheet({ draft, content }: PickerProps): JSX.Element {
  const { kit } = content.battle.characters.get(draft.rocket.value);
  const rocket = shipOnShow(content.battle, { key: draft.rocket.value });
  const own = rocket.kit.filter(({ name }) => kit.abilities.some((ability) => ability.name === name));
  return (
    <section class="rocket-sheet panel" aria-label={`About ${rocket.name}`}>
      <p>{rocket.blurb}</p>
      {traitBadges(rocket).map(({ term }) => (
        <Definition key={term.name} term={term} />
      ))}
      {own.map((ability) => (
        <AbilityDefinition key={ability.name} ability={ability} />
      ))}
    </section>
  );
}

export function DronePicker({ draft, content }: PickerProps): JSX.Element {
  return (
    <section class="drone-picker panel" aria-label="Drones">
      <span class="caption">Take {STARTING_DRONES} drones</span>
      <div class="row">
        {content.finds.drones.map((key) => {
          const { name } = content.battle.characters.get(key);
          const lock = draft.lockOn(key);
          const explain = (): ComponentChildren =>
            !lock && <Dossier character={shipOnShow(content.battle, { key })} />;
          return (
            <button
              key={key}
              type="button"
              class={classes(lock && 'locked')}
              aria-label={name}
              aria-description={lock}
              aria-disabled={lock !== undefined}
              aria-pressed={draft.drones.value.includes(key)}
              onClick={() => draft.toggleDrone(key)}
              {...tooltip(explain)}
            >
              <Thumbnail ship={key} />
              {lock ? <small>{lock}</small> : name}
            </button>
          );
        })}
      </div>
    </section>
  );
}
