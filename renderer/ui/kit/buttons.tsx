import type { ComponentChildren, JSX } from 'preact';
import type { IconName } from '../../art/icons.ts';
import { BINDINGS, type Shortcut } from '../../input/bindings.ts';
import './buttons.css';
import { Icon } from './icon.tsx';
import { tooltip } from './tooltip.tsx';
import { classes } from './units.ts';

interface ButtonProps {
  readonly label: string;
  readonly onPress: () => void;
  /** Why it cannot be pressed just now. It still takes focus, so that it can say so. */
  readonly refusal?: string | undefined;
  readonly shortcut?: Shortcut | undefined;
  readonly hint?: string;
  /** For a button that switches something on and off. */
  readonly isOn?: boolean;
  /** It has the focus when its screen opens. */
  readonly isDefault?: boolean;
  /** Quick clicks each count. Otherwise the second half of a double click is ignored. */
  readonly isRepeatable?: boolean;
}

function Pressable(
  props: ButtonProps & { class: string; children: ComponentChildren; isBare?: boolean },
): JSX.Element {
  const { label, onPress, refusal, shortcut, hint, isBare } = props;
  const explain = (): ComponentChildren =>
    (isBare || hint || refusal) && (
      <section>
        <h3 class="row">
          {label} {shortcut && <kbd class="end">{BINDINGS[shortcut].label}</kbd>}
        </h3>
        {hint && <p>{hint}</p>}
        {refusal && <p class="refusal">{refusal}</p>}
      </section>
    );
  return (
    <button
      type="button"
      class={props.class}
      aria-label={label}
      aria-disabled={refusal !== undefined}
      aria-pressed={props.isOn}
      aria-keyshortcuts={shortcut && BINDINGS[shortcut].label}
      data-default={props.isDefault || undefined}
      // The second half of a double click would land on whatever has taken this button's place.
      onClick={({ detail }) => refusal === undefined && (detail < 2 || props.isRepeatable) && onPress()}
      {...tooltip(explain)}
    >
      {props.children}
    </button>
  );
}

/** `isMain` is the one amber button of a screen. */
export function Button(props: ButtonProps & { isMain?: boolean; icon?: IconName }): JSX.Element {
  return (
    <Pressable {...props} class={classes('button row', props.isMain && 'main')}>
      {props.icon && <Icon icon={props.icon} />}
      {props.label}
      {props.shortcut && <kbd>{BINDINGS[props.shortcut].label}</kbd>}
    </Pressable>
  );
}

export function IconButton(props: ButtonProps & { icon: IconName }): JSX.Element {
  return (
    <Pressable {...props} class="button square" isBare>
      <Icon icon={props.icon} />
    </Pressable>
  );
}
