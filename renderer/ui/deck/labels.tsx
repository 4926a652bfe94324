import type { JSX } from 'preact';
import { best } from '../../../shared/core/lists.ts';
import type { UnitView } from '../../../shared/deck/view/types.ts';
import { classes, rem } from '../kit/units.ts';
import { useControls, useView } from './context.ts';
import { spreadLabels } from './label-layout.ts';
import { headroomOf, tiles, usePinToUnit } from './pin.ts';
import { CROWD } from './targets.tsx';

/** What nobody was told to do, or what the player has to answer. */
const UNEXPECTED = new Set(['Fleeing', 'Healing', 'Porting', 'Burning', 'Down', 'Wrecking']);
/** Too dull, or over too soon, to be worth a label unless it is asked for. */
const UNREMARKABLE = new Set(['Idle', 'Flinching']);

function ActivityLabel({ unit, lift }: { unit: UnitView; lift: number }): JSX.Element {
  const { director } = useControls();
  return (
    <b
      ref={usePinToUnit(director, unit.id)}
      class={classes('activity', unit.side, UNEXPECTED.has(unit.activity) && 'unexpected')}
      style={{ '--headroom': tiles(headroomOf(director, unit)), '--lift': rem(lift) }}
    >
      {unit.activity}
    </b>
  );
}

/** The plain word for what controls a unit. */
export function ActivityLabels(): JSX.Element {
  const { director } = useControls();
  const { attention, camera } = director;
  const { units, objective } = useView();
  const { pitch } = camera.goal.value;

  // Officers who are selected together and doing the same thing share the label of the topmost.
  const selected = units.filter(
    ({ id, activity }) => attention.selected.value.includes(id) && !UNREMARKABLE.has(activity),
  );
  const speakers = [...Map.groupBy(selected, ({ activity }) => activity).values()].map(
    (alike) => best(alike, ({ tile }) => -tile.y)?.id,
  );

  // The higher it is, the nearer the label stays to its owner.
  function claimOf({ id, activity }: UnitView): number {
    if (UNEXPECTED.has(activity) && units.length <= CROWD) return 3;
    if (speakers.includes(id)) return 2;
    return Number(attention.isPointingAt(id) || activity === 'Asleep' || objective.mission === 'peace');
  }

  const labels = units
    .filter((unit) => claimOf(unit) > 0)
    .toSorted((a, b) => claimOf(b) - claimOf(a))
    .map((unit) => ({
      unit,
      text: unit.activity,
      x: unit.x * pitch,
      y: (unit.y - headroomOf(director, unit)) * pitch,
    }));
  return (
    <div aria-hidden="true">
      {spreadLabels(labels).map(({ label: { unit }, lift }) => (
        <ActivityLabel key={unit.id} unit={unit} lift={lift} />
      ))}
    </div>
  );
}
