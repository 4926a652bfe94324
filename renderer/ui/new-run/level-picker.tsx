import type { JSX } from 'preact';
import { itemAt } from '../../../shared/core/lists.ts';
import type { Level } from '../../../shared/run/model/content.ts';
import type { RunDraft } from '../../director/run/draft.ts';
import { Choice } from '../kit/choice.tsx';
import { classes } from '../kit/units.ts';
import './level-picker.css';

/** Each step keeps the rules of those below it, so all up to the picked one are lit. */
function Ladder({ draft }: { draft: RunDraft }): JSX.Element {
  const height = draft.ladder.indexOf(draft.level.value);
  return (
    <ol class="ladder" aria-label="Ladder">
      {draft.ladder
        .map((step, index) => (
          <li key={step.key}>
            <button
              type="button"
              class={classes('row', index <= height && 'climbed', draft.levelLock(step) && 'shut')}
              aria-label={step.name}
              aria-description={step.text}
              aria-pressed={index === height}
              onClick={() => (draft.level.value = step)}
            >
              <b>{index + 1}</b> {step.text}
            </button>
          </li>
        ))
        .toReversed()}
    </ol>
  );
}

export function LevelPicker({ draft }: { draft: RunDraft }): JSX.Element {
  const { difficulties, ladder } = draft;
  const level = draft.level.value;
  const isOnLadder = ladder.includes(level);
  const tabs: (readonly [Level, string])[] = [
    ...difficulties.map((one) => [one, one.name] as const),
    [isOnLadder ? level : itemAt(ladder, 0), 'Ladder'],
  ];
  return (
    <section class="level-picker panel">
      {isOnLadder && <Ladder draft={draft} />}
      <span class="caption">Difficulty</span>
      <Choice label="Difficulty" options={tabs} value={level} onChange={(one) => (draft.level.value = one)} />
      <p>{isOnLadder ? `${difficulties.at(-1)?.name}, and every rule that is lit above.` : level.text}</p>
    </section>
  );
}
