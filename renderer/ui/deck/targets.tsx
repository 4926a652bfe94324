import type { ComponentChildren, JSX } from 'preact';
import { centreOf, type Point } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { SiteView, UnitView } from '../../../shared/deck/view/types.ts';
import type { Target } from '../../director/deck/attention.ts';
import { floorNear } from '../../director/deck/floor.ts';
import type { DeckControls } from '../../input/deck/controls.ts';
import { tooltip, type TooltipHandlers } from '../kit/tooltip.tsx';
import { useControls, useView } from './context.ts';
import { Dossier } from './dossier.tsx';
import { covering, usePinToUnit } from './pin.ts';
import { capitalised, roomName } from './words.ts';

/** With more than this in sight it is a crowd, whose members have no buttons. */
export const CROWD = 64;

const ONE_TILE = { width: 1, height: 1 } as const;

interface TargetHandlers extends TooltipHandlers {
  readonly type: 'button';
  readonly onPointerMove: () => void;
  readonly onPointerDown: () => void;
  readonly onMouseDown: (event: MouseEvent) => void;
  readonly onClick: (event: MouseEvent) => void;
}

/** Pointer and keyboard focus both point at the target, and pressing the button acts on it. */
function targeting(
  controls: DeckControls,
  target: Target,
  place: Point,
  explain: () => ComponentChildren = () => null,
): TargetHandlers {
  const { attention, camera } = controls.director;
  const tip = tooltip(explain);
  const point = (): void => attention.pointAt(target);
  return {
    ...tip,
    type: 'button',
    onPointerMove: point,
    onPointerDown: point,
    onFocusIn(event: FocusEvent): void {
      tip.onFocusIn(event);
      if (!(event.target instanceof Element && event.target.matches(':focus-visible'))) return;
      point();
      camera.isFollowing = false;
      camera.reveal(place);
    },
    // A button that kept the focus after a click would be pressed again by a stray Enter.
    onMouseDown: (event: MouseEvent): void => event.preventDefault(),
    onClick: ({ shiftKey }: MouseEvent): void => controls.act(target, shiftKey),
  };
}

function UnitButton({ unit, isOfficer }: { unit: UnitView; isOfficer: boolean }): JSX.Element {
  const controls = useControls();
  const { director } = controls;
  const explain = (): ComponentChildren =>
    (director.isPaused.value || !director.isCommanded) && <Dossier content={director.content} unit={unit} />;
  const handlers = targeting(controls, { unit: unit.id }, unit, explain);
  const isSelectable = isOfficer && director.isCommanded && unit.health > 0 && !controls.aimer.value;
  return (
    <button
      {...handlers}
      ref={usePinToUnit<HTMLButtonElement>(director, unit.id)}
      class={`deck-target figure ${unit.side}`}
      aria-label={unit.name}
      aria-description={`${unit.activity}, ${unit.health} health`}
      onClick={isSelectable ? ({ shiftKey }) => controls.select(unit.id, shiftKey) : handlers.onClick}
    />
  );
}

function SiteButton({ site, name }: { site: SiteView; name: string }): JSX.Element {
  const controls = useControls();
  const tile = { x: site.x, y: site.y };
  const prop = controls.director.vessel.plan.props[site.prop ?? -1];
  return (
    <button
      {...targeting(controls, { tile }, tile)}
      class="deck-target site"
      style={covering(prop ?? { ...tile, ...ONE_TILE })}
      aria-label={name}
    />
  );
}

/** To the pointer, each is one more tile of floor. */
export function RoomButtons(): JSX.Element {
  const controls = useControls();
  const { plan } = controls.director.vessel;
  const places = [
    ...plan.rooms.map((room, index) => ({
      name: roomName(plan, index),
      tile: floorNear(plan, centreOf(room), 2),
    })),
    { name: 'the breach', tile: plan.breach.inside },
  ];
  return (
    <>
      {places.map(({ name, tile }) => {
        const handlers = targeting(controls, { tile }, tile);
        return (
          <button
            {...handlers}
            key={name}
            class="deck-target floor"
            style={covering({ ...tile, ...ONE_TILE })}
            aria-label={`Go to ${name}`}
            onClick={(event) => (event.detail === 0 || controls.aimer.value) && handlers.onClick(event)}
          />
        );
      })}
    </>
  );
}

/** The doors of explored rooms, and every prop and fire that an officer could do something about. */
export function SiteButtons(): JSX.Element {
  const { plan } = useControls().director.vessel;
  const { sites, doors, rooms } = useView();

  function nameOf(site: SiteView): string | undefined {
    const door = plan.doors[doors.findIndex(({ id }) => id === site.id)];
    if (door) {
      const isKnown = door.rooms.some((room) => itemAt(rooms, room).sight !== 'unexplored');
      return isKnown
        ? `Door between ${door.rooms.map((room) => roomName(plan, room)).join(' and ')}`
        : undefined;
    }
    const prop = plan.props[site.prop ?? -1];
    if (!prop) return site.job === 'extinguish' ? 'Fire' : undefined;
    const role = site.role ? `${capitalised(site.role)}: ` : '';
    return site.job ? `${role}${capitalised(prop.kind)} in ${roomName(plan, prop.room)}` : undefined;
  }

  return (
    <>
      {sites.map((site) => {
        const name = nameOf(site);
        return name && <SiteButton key={site.id} site={site} name={name} />;
      })}
    </>
  );
}

export function UnitButtons(): JSX.Element {
  const { units, squad } = useView();
  const officers = squad.map(({ unit }) => unit);
  return (
    <>
      {(units.length > CROWD ? officers : units).map((unit) => (
        <UnitButton key={unit.id} unit={unit} isOfficer={officers.some(({ id }) => id === unit.id)} />
      ))}
    </>
  );
}
