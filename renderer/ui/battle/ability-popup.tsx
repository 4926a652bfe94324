import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import { BASICS, termsIn } from '../guide/glossary.ts';
import { Definitions, RichText } from '../guide/terms.tsx';
import { useDefaultFocus } from '../kit/hooks.ts';
import { Icon } from '../kit/icon.tsx';
import { ANYWHERE, placeClear } from '../kit/placement.ts';
import { tooltip } from '../kit/tooltip.tsx';
import './ability-popup.css';
import { useControls } from './context.ts';
import { popupRows, type PopupRow } from './popup-rows.ts';

function Row({
  row,
  number,
  isDefault,
  onRest,
}: {
  row: PopupRow;
  number: number;
  isDefault: boolean;
  onRest: () => void;
}): JSX.Element {
  const terms = termsIn(row.text).filter((term) => term !== BASICS.hull);
  return (
    <button
      type="button"
      role="menuitem"
      class="row"
      aria-label={row.name}
      aria-description={row.refusal ?? row.text}
      aria-disabled={Boolean(row.refusal)}
      aria-keyshortcuts={`${number}`}
      data-default={isDefault || undefined}
      {...tooltip(() => terms.length > 0 && <Definitions terms={terms} />)}
      onPointerMove={({ currentTarget }) => currentTarget.focus()}
      onFocus={onRest}
      onClick={row.press}
    >
      <kbd>{number}</kbd>
      <Icon {...row.glyph} />
      {row.name}
      <b class="end">{row.opens ? <Icon icon="chevron" /> : row.figure}</b>
    </button>
  );
}

/** A ship's abilities, listed from the bottom up. It is a child of the ship's interface. */
export function AbilityPopup({ character }: { character: CharacterView }): JSX.Element {
  const controls = useControls();
  const { title, rows } = popupRows(controls, character);
  const first = rows.find(({ refusal }) => !refusal) ?? rows[0];
  const restingOn = useSignal<string | undefined>();
  const current = rows.find(({ name }) => name === restingOn.value) ?? first;
  const element = useDefaultFocus<HTMLDivElement>([title]);
  useLayoutEffect(() => {
    const hull = element.current?.parentElement?.querySelector('.hull');
    if (element.current && hull) void placeClear(element.current, hull, ANYWHERE);
  }, [title, element]);

  function rest(row: PopupRow): void {
    restingOn.value = row.name;
    controls.considerAbility(row.ability);
  }

  return (
    <div ref={element} class="popup panel" data-focus-scope data-tooltip-anchor data-keep-clear="6">
      <header class="row">
        <h3>{character.name}</h3>
        <span class="caption end">{title}</span>
      </header>
      <div role="menu" aria-label={`${character.name}: ${title}`}>
        {rows.map((row, index) => (
          <Row
            key={row.name}
            row={row}
            number={index + 1}
            isDefault={row === first}
            onRest={() => rest(row)}
          />
        ))}
      </div>
      <div class="popup-detail">
        {rows.map((row) => (
          // All are laid out and one is seen, so the popup keeps one size under the pointer.
          <p key={row.name} aria-hidden={row !== current}>
            <RichText text={row.text} />{' '}
            <span class={row.refusal ? 'refusal' : 'limits'}>{row.refusal ?? row.limits}</span>
          </p>
        ))}
      </div>
    </div>
  );
}
