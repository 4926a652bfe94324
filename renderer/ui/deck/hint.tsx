import type { JSX } from 'preact';
import { isOnDeck } from '../../director/deck/floor.ts';
import { Icon } from '../kit/icon.tsx';
import { classes } from '../kit/units.ts';
import { useControls, useView } from './context.ts';
import { pinnedAt } from './pin.ts';

/** Says, under whatever is pointed at, what acting on it would do. */
export function Hint(): JSX.Element | null {
  const controls = useControls();
  const { attention, vessel } = controls.director;
  const { units, autopilot, outcome } = useView();
  const target = attention.target.value;
  if (!target || autopilot || outcome) return null;
  const unit = 'unit' in target ? units.find(({ id }) => id === target.unit) : undefined;
  const place = 'tile' in target ? isOnDeck(vessel.plan, target.tile) && target.tile : unit;
  const isOnlySelectable = unit?.side === 'friend' && unit.health > 0 && !controls.aimer.value;
  const intention = place && !isOnlySelectable && controls.intention(target);
  if (!place || !intention) return null;
  return (
    <p class={classes('hint row', intention.command?.type ?? 'refused')} style={pinnedAt(place)} role="note">
      {intention.command && <i class={classes('mouse', controls.aimer.value && 'left')} />}
      {intention.label}
      {intention.command && intention.covered && (
        <>
          {' '}
          into cover <Icon icon="shield" colour="ally" />
        </>
      )}
    </p>
  );
}
