import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Encounter } from '../../../shared/battle/model/blueprints.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import { MAX_SEED_LENGTH } from '../../../shared/core/seed.ts';
import type { Game } from '../../director/game.ts';
import { inventSeed } from '../../director/seeds.ts';
import { elementGlyph } from '../guide/glyphs.ts';
import { Button, IconButton } from '../kit/buttons.tsx';
import { useDefaultFocus, useShortcuts } from '../kit/hooks.ts';
import { Icon } from '../kit/icon.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import './skirmish.css';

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

export function SkirmishScreen({ game }: { game: Game }): JSX.Element {
  const { skirmish } = game;
  const seed = useSignal(inventSeed());
  const picked = skirmish.picked.value;
  const inProgress = skirmish.inProgress.value;
  const refusal =
    seed.value.trim().length > MAX_SEED_LENGTH
      ? `A seed is at most ${MAX_SEED_LENGTH} characters.`
      : undefined;
  const warning = refusal ?? (inProgress && `This replaces your skirmish at ${inProgress}.`);
  const start = (): void => (refusal ? undefined : skirmish.start(picked, seed.value));
  useShortcuts({ back: () => game.showTitle() });
  return (
    <main ref={useDefaultFocus([picked])} class="screen skirmish">
      <div class="frame">
        <header>
          <div class="caption">One fight, no strings</div>
          <h1>Skirmish</h1>
        </header>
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
        <footer class="row">
          <Button label="Back" shortcut="back" onPress={() => game.showTitle()} />
          <p class="refusal end" role="status">
            {warning}
          </p>
          <label class="seed panel row">
            <span class="caption">Seed</span>
            <input
              type="text"
              spellcheck={false}
              value={seed}
              onInput={({ currentTarget }) => (seed.value = currentTarget.value)}
              onKeyDown={({ key }) => key === 'Enter' && start()}
            />
          </label>
          <IconButton
            icon="dice"
            label="New seed"
            hint="The same seed and the same moves give the same battle."
            onPress={() => (seed.value = inventSeed())}
          />
          <Button label="Start battle" refusal={refusal} onPress={start} isMain isDefault />
        </footer>
      </div>
    </main>
  );
}
