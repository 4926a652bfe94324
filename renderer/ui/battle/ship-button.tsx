import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import { tooltip } from '../kit/tooltip.tsx';
import { classes } from '../kit/units.ts';
import { useControls } from './context.ts';
import { Dossier } from './dossier.tsx';

interface ShipButtonProps {
  readonly character: CharacterView;
  readonly class: string;
  /** The number key that presses it, or 0. */
  readonly number: number;
  readonly style?: CSSProperties;
  readonly children?: ComponentChildren;
}

/** The real button for a ship, on the field or off it: it selects, targets, previews and explains. */
export function ShipButton({ character, number, style, children, ...props }: ShipButtonProps): JSX.Element {
  const controls = useControls();
  const { id, name, hull, maxHull } = character;
  const aimed = controls.aimed.value;
  const target = aimed?.targets?.find((candidate) => candidate.id === id);
  const isTarget = target?.refusal === null;
  const consider = (): void => controls.considerTarget(id);
  const explanation = (): ComponentChildren =>
    controls.aimed.value ? (
      target?.refusal && <p class="refusal">{target.refusal}</p>
    ) : (
      <Dossier character={character} />
    );
  return (
    <button
      type="button"
      class={classes(props.class, isTarget && 'target', controls.selected.value?.id === id && 'selected')}
      style={style}
      aria-label={name}
      aria-description={`Hull ${hull} of ${maxHull}`}
      aria-keyshortcuts={number > 0 ? `${number}` : undefined}
      tabIndex={aimed && !isTarget ? -1 : 0}
      data-ship={id}
      data-keep-clear={isTarget || (character.home === 'enemy' && character.size === 'small') ? 2 : 0.2}
      {...tooltip(explanation)}
      onFocus={consider}
      onPointerMove={({ currentTarget }) => isTarget && currentTarget.focus()}
      onClick={() => controls.pressCharacter(id)}
    >
      {children}
      {number > 0 && (aimed || !controls.selection.value) && <kbd>{number}</kbd>}
    </button>
  );
}
