import type { JSX } from 'preact';
import { BLOW_EFFECTS } from '../../../shared/deck/missions/blows.ts';
import { MISSION_RULES } from '../../../shared/deck/missions/review.ts';
import { MAX_FIGHTERS } from '../../../shared/deck/missions/setup-refusal.ts';
import { OTHER_CIVS } from '../../../shared/deck/model/keys.ts';
import type { DeckContent } from '../../../shared/deck/model/scope.ts';
import type { OfficerSetup } from '../../../shared/deck/model/setup.ts';
import { blowOf } from '../../../shared/save/deck.ts';
import { officerFigure } from '../../director/deck/looks.ts';
import { SKIRMISH_MISSIONS, type DeckPicker } from '../../director/deck/picker.ts';
import type { Skirmish } from '../../director/skirmish.ts';
import { Portrait } from '../deck/portrait.tsx';
import { capitalised, MISSION_WORDS } from '../deck/words.ts';
import { Button } from '../kit/buttons.tsx';
import { Icon } from '../kit/icon.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import './deck-choices.css';

function Face(props: {
  figure: string;
  kind: string;
  name: string;
  blurb: string;
  count?: number;
}): JSX.Element {
  const { figure, kind, name, blurb, count = 1 } = props;
  const explain = (): JSX.Element => (
    <section>
      <h3>{name}</h3>
      <p>{blurb}</p>
    </section>
  );
  return (
    <li aria-label={name} {...tooltip(explain)}>
      <Portrait figure={figure} kind={kind} />
      {count > 1 && <b>×{count}</b>}
    </li>
  );
}

function Squad({ content, squad }: { content: DeckContent; squad: readonly OfficerSetup[] }): JSX.Element {
  return (
    <ul class="faces" aria-label="Your squad">
      {squad.map(({ name, class: kind }) => {
        const { name: title, blurb } = content.fighters.get(kind);
        return (
          <Face
            key={name}
            figure={officerFigure(kind, name)}
            kind={kind}
            name={`${title} ${name}`}
            blurb={blurb}
          />
        );
      })}
    </ul>
  );
}

function Opposition({ content, kinds }: { content: DeckContent; kinds: readonly string[] }): JSX.Element {
  return (
    <>
      <span class="caption">Against</span>
      <ul class="faces" aria-label="Against">
        {[...Map.groupBy(kinds, (kind) => content.fighters.get(kind))].map(
          ([{ key, name, blurb }, { length }]) => (
            <Face key={key} figure={key} kind={key} name={name} blurb={blurb} count={length} />
          ),
        )}
      </ul>
    </>
  );
}

function MeleeOptions({ picker, onStart }: { picker: DeckPicker; onStart: () => void }): JSX.Element {
  return (
    <>
      <label class="seed fighters panel row">
        <span class="caption">Fighters</span>
        <input
          type="text"
          inputMode="numeric"
          aria-label="Fighters"
          value={picker.fighters}
          onInput={({ currentTarget }) => (picker.fighters.value = currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && onStart()}
        />
        <span class="caption">of {MAX_FIGHTERS.melee}</span>
      </label>
      <span class="caption">Against</span>
      {OTHER_CIVS.map((civ) => (
        <Button
          key={civ}
          label={capitalised(civ)}
          isOn={picker.civs.value.includes(civ)}
          onPress={() => picker.toggleCiv(civ)}
        />
      ))}
    </>
  );
}

/** The deck fights on offer, and who would be in the one that is picked. */
export function DeckChoices({ skirmish, onStart }: { skirmish: Skirmish; onStart: () => void }): JSX.Element {
  const { decks: picker } = skirmish;
  const content = skirmish.content.deck;
  const setup = picker.setup.value;
  const blow = blowOf(setup);
  return (
    <>
      <div class="encounters missions">
        {SKIRMISH_MISSIONS.map((mission, index) => (
          <button
            key={mission}
            type="button"
            class="encounter panel row"
            aria-label={MISSION_RULES[mission].title}
            aria-pressed={mission === setup.mission}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => (picker.mission.value = mission)}
          >
            <kbd>{index + 1}</kbd>
            <span>
              <h2>{MISSION_RULES[mission].title}</h2>
              <span class="caption">{MISSION_WORDS[mission].kind}</span>
            </span>
            <Icon icon={MISSION_WORDS[mission].icon} colour="kinetic" />
          </button>
        ))}
      </div>
      <section class="briefing deck-briefing panel" aria-label="Briefing">
        <p>
          <span class="caption">{picker.shipName(skirmish.seed.value)}</span>{' '}
          {MISSION_WORDS[setup.mission].brief}
        </p>
        <div class="row">
          {'squad' in setup ? (
            <Squad content={content} squad={setup.squad} />
          ) : (
            <MeleeOptions picker={picker} onStart={onStart} />
          )}
          {'garrison' in setup && <Opposition content={content} kinds={setup.garrison} />}
          {'raiders' in setup && <Opposition content={content} kinds={setup.raiders} />}
        </div>
        {blow && (
          <small class="row">
            <Icon icon={blow} colour={blow} /> Crippled by {capitalised(blow)}. {BLOW_EFFECTS[blow].help}{' '}
            {BLOW_EFFECTS[blow].hazard}
          </small>
        )}
      </section>
    </>
  );
}
