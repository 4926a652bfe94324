import type { ComponentChildren, JSX } from 'preact';
import type { OptionView } from '../../../../shared/run/view/types.ts';
import { termsIn, type Term } from '../../guide/glossary.ts';
import { Definitions } from '../../guide/terms.tsx';
import { Icon } from '../../kit/icon.tsx';
import { tooltip } from '../../kit/tooltip.tsx';
import { classes } from '../../kit/units.ts';
import { ChangeChip, changeGlyph } from '../change.tsx';
import { useVoyage } from '../context.ts';
import { RUN_TERMS } from '../terms.ts';
import { defaultOption } from './default-option.ts';
import './option.css';

export function changesOf({ outcomes }: OptionView): OptionView['outcomes'][number]['changes'] {
  return outcomes.flatMap(({ changes }) => changes);
}

/** What an option's changes mean, for one that shows only their titles. */
export function meaningsOf(option: OptionView): Term[] {
  return changesOf(option).map(({ change, title, text }) => ({
    name: title,
    text,
    glyph: changeGlyph(change),
  }));
}

function summaryOf({ cost, refusal, outcomes }: OptionView): string {
  const results = outcomes.flatMap(({ percent, changes }) => [
    outcomes.length > 1 && `${percent}%:`,
    ...changes.map(({ title, text }) => `${title}. ${text}`),
  ]);
  return [refusal ?? (cost > 0 && `Costs ${cost} scrap.`), ...results].filter(Boolean).join(' ');
}

interface OptionButtonProps {
  readonly option: OptionView;
  readonly class: string;
  /** What its tooltip defines: by default, the game's terms in its changes. */
  readonly terms?: readonly Term[];
  readonly children: ComponentChildren;
}

/** One of the scene's choices, however it is dressed. It shows its number key. */
export function OptionButton({ option, children, ...props }: OptionButtonProps): JSX.Element {
  const voyage = useVoyage();
  const options = voyage.view.value.scene?.options ?? [];
  const index = options.indexOf(option);
  const terms = props.terms ?? changesOf(option).flatMap(({ text }) => termsIn(text));
  const explanation = tooltip(() => terms.length > 0 && <Definitions terms={terms} />);
  return (
    <button
      type="button"
      class={props.class}
      aria-label={option.label}
      aria-description={summaryOf(option)}
      aria-disabled={option.refusal !== null}
      aria-keyshortcuts={`${index + 1}`}
      data-default={option === defaultOption(options) || undefined}
      data-keep-clear="1"
      // The second half of a double click would answer the next scene.
      onClick={({ detail }) => detail < 2 && voyage.command({ type: 'choose', option: index })}
      {...explanation}
      // A scene opens with no tooltip over it.
      onFocusIn={(event) => event.relatedTarget && explanation.onFocusIn(event)}
    >
      {children}
      <kbd>{index + 1}</kbd>
    </button>
  );
}

/** A choice as an ordinary button, with whatever it brings. */
export function PlainOption({ option, isMain }: { option: OptionView; isMain?: boolean }): JSX.Element {
  return (
    <OptionButton
      option={option}
      class={classes('button row plain-option', isMain && 'main')}
      terms={meaningsOf(option)}
    >
      {option.label}
      {changesOf(option).map((change) => (
        <ChangeChip key={change.title} {...change} />
      ))}
    </OptionButton>
  );
}

/** The scene's ways out, as its one amber button. */
export function WayOn({ options }: { options: readonly OptionView[] }): JSX.Element {
  return (
    <>
      {options
        .filter(({ role }) => role === 'leave')
        .map((option) => (
          <PlainOption key={option.label} option={option} isMain />
        ))}
    </>
  );
}

export function Price({ cost }: { cost: number }): JSX.Element {
  return (
    <b class="option-price row">
      <Icon {...RUN_TERMS.scrap.glyph} />
      {cost}
    </b>
  );
}
