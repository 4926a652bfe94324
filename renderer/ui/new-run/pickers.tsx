import type { JSX } from 'preact';
import { shipOnShow } from '../../../shared/battle/view/showroom.ts';
import { STARTING_DRONES } from '../../../shared/run/embark.ts';
import type { RunContent } from '../../../shared/run/model/content.ts';
import type { RunDraft } from '../../director/run/draft.ts';
import { AbilityDefinition } from '../battle/ability-line.tsx';
import { traitBadges } from '../battle/badges.tsx';
import { Dossier } from '../battle/dossier.tsx';
import { Definition } from '../guide/terms.tsx';
import { IconButton } from '../kit/buttons.tsx';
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
          const explain = (): JSX.Element =>
            lock ? (
              <p class="refusal">{lock}</p>
            ) : (
              <Dossier character={shipOnShow(content.battle, { key })} />
            );
          return (
            <button
              key={key}
              type="button"
              class={classes(lock && 'locked')}
              aria-label={name}
              aria-disabled={lock !== undefined}
              aria-pressed={draft.drones.value.includes(key)}
              onClick={() => draft.toggleDrone(key)}
              {...tooltip(explain)}
            >
              <Thumbnail ship={key} />
              {lock ? <Icon icon="lock" /> : name}
            </button>
          );
        })}
      </div>
    </section>
  );
}

export function LevelPicker({ draft, content }: PickerProps): JSX.Element {
  const level = draft.level.value;
  const levels = content.levels.all;
  const rank = levels.indexOf(level);
  const lock = draft.levelLock(level);
  return (
    <section class="level-picker panel" aria-label="Difficulty">
      <div class="row">
        <IconButton
          icon="minus"
          label="Easier"
          refusal={rank === 0 ? 'This is the easiest.' : undefined}
          onPress={() => draft.stepLevel(-1)}
          isRepeatable
        />
        <div>
          <h2>{level.name}</h2>
          <div class="level-pips row">
            {levels.map((other, index) => (
              <i key={other.key} class={classes(index <= rank && 'lit', draft.levelLock(other) && 'shut')} />
            ))}
          </div>
        </div>
        <IconButton
          icon="plus"
          label="Harder"
          refusal={level === levels.at(-1) ? 'This is the hardest.' : undefined}
          onPress={() => draft.stepLevel(1)}
          isRepeatable
        />
      </div>
      <p>
        {level.after && 'All that is below, and more. '}
        {level.text} {lock && <span class="refusal">{lock}</span>}
      </p>
    </section>
  );
}
