import type { JSX } from 'preact';
import { contains, type Point } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { RoomView } from '../../../shared/deck/view/types.ts';
import type { IconName } from '../../art/icons.ts';
import { Icon } from '../kit/icon.tsx';
import { Meter } from '../kit/meter.tsx';
import { classes, rem } from '../kit/units.ts';
import { useControls, useView } from './context.ts';
import { covering, pinnedAt, useLiveStyle } from './pin.ts';
import { HAZARD_NAMES, MISSION_WORDS } from './words.ts';

/** With fewer layout pixels to a tile than this, a room is too small for words. */
const LEGIBLE_PITCH = 22;
/** A beacon hangs this many tiles over what it marks. */
const BEACON_HEIGHT = 1.15;
/** One that is out of the window keeps this far outside the part that the HUD leaves clear. */
const BEACON_INSET: Point = { x: -10, y: -40 };

function lifeSignsOf({ lifeSigns, sight }: RoomView): string | undefined {
  if (lifeSigns) return `${lifeSigns} life sign${lifeSigns > 1 ? 's' : ''}`;
  return sight === 'unexplored' ? 'Unexplored' : undefined;
}

/** What is known of the rooms that cannot be seen, and of the hazards in any. */
export function RoomSigns(): JSX.Element | null {
  const { vessel, camera } = useControls().director;
  const { rooms, units } = useView();
  if (camera.goal.value.pitch < LEGIBLE_PITCH) return null;
  return (
    <>
      {vessel.plan.rooms.map((area, index) => {
        const room = itemAt(rooms, index);
        // Someone who is seen through a door is not written over.
        const isHidden = room.sight !== 'inSight' && !units.some(({ tile }) => contains(area, tile));
        return (
          <p key={index} class={classes('room-sign caption', isHidden && room.sight)} style={covering(area)}>
            {isHidden && <span class={classes(Boolean(room.lifeSigns) && 'alive')}>{lifeSignsOf(room)}</span>}
            {room.hazard && <span class="hazard">{HAZARD_NAMES[room.hazard]}</span>}
          </p>
        );
      })}
    </>
  );
}

/** How far the jobs that officers were sent to do have got. */
export function JobMeters(): JSX.Element {
  const { sites, squad } = useView();
  const ordered = squad.filter(({ orders }) => orders[0]?.type === 'use').map(({ unit }) => unit.target);
  return (
    <>
      {sites
        .filter(({ id, progress }) => progress > 0 && ordered.includes(id))
        .map((site) => (
          <div key={site.id} class="job-meter" style={pinnedAt(site)}>
            <Meter label="Work done" value={Math.round(100 * site.progress)} max={100} />
          </div>
        ))}
    </>
  );
}

function Beacon({ at, icon, isPrize }: { at: Point; icon: IconName; isPrize?: boolean }): JSX.Element {
  const { camera } = useControls().director;
  const element = useLiveStyle<HTMLDivElement>(
    (style) => {
      const offset = camera.offsetOf({ x: at.x, y: at.y - BEACON_HEIGHT });
      const isAway = !isPrize && !camera.shows(at, -1.5);
      const { x, y } = isAway ? camera.uncovered(offset, BEACON_INSET) : offset;
      style.translate = `${rem(x)} ${rem(y)}`;
      style.setProperty('--bearing', `${isAway ? Math.atan2(offset.y - y, offset.x - x) : Math.PI / 2}rad`);
    },
    [at.x, at.y],
  );
  return (
    <div ref={element} class={classes('beacon', isPrize && 'prize')}>
      <Icon icon={icon} />
    </div>
  );
}

/** Marks where to go next. From the edge of the window, it points the way. */
export function Beacons(): JSX.Element {
  const { objective, sites } = useView();
  const icon = objective.state === 'open' ? MISSION_WORDS[objective.mission].icon : 'exit';
  const sitesOf = (role: string): Point[] => sites.filter((site) => site.role === role && !site.spent);
  const goals = objective.mission === 'defend' ? sitesOf('objective') : objective.markers;
  return (
    <>
      {sitesOf('prize').map((at) => (
        <Beacon key="prize" at={at} icon="loot" isPrize />
      ))}
      {goals.map((at) => (
        <Beacon key={`${at.x},${at.y}`} at={at} icon={icon} />
      ))}
    </>
  );
}
