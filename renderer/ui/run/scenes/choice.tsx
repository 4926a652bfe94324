import type { JSX } from 'preact';
import type { OptionView } from '../../../../shared/run/view/types.ts';
import { Icon } from '../../kit/icon.tsx';
import { ChangeChip } from '../change.tsx';
import './choice.css';
import { meaningsOf, OptionButton, Price } from './option.tsx';

/** A choice in words, with the odds of all that may come of it. */
export function StoryChoice({
  option,
  instead = 'Nothing happens',
}: {
  option: OptionView;
  instead?: string;
}): JSX.Element {
  const { label, cost, needs, refusal, outcomes } = option;
  return (
    <OptionButton option={option} class="story-choice option-panel panel" terms={meaningsOf(option)}>
      <span class="story-choice-label row">
        <strong>{label}</strong>
        {cost > 0 && <Price cost={cost} />}
        {refusal ? (
          <span class="refusal row end">
            <Icon icon="lock" /> {refusal}
          </span>
        ) : (
          needs && (
            <span class="story-choice-key caption row end">
              <Icon icon="check" /> {needs}
            </span>
          )
        )}
      </span>
      <span class="story-choice-odds row">
        {outcomes.map(({ percent, changes }, index) => (
          <span key={index} class="row">
            {outcomes.length > 1 && <b>{percent}%</b>}
            {changes.map((change, place) => (
              <ChangeChip key={place} {...change} />
            ))}
            {changes.length === 0 && instead}
          </span>
        ))}
      </span>
    </OptionButton>
  );
}
