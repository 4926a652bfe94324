import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Gestures } from '../../input/deck/gestures.ts';
import { steerCamera } from '../../input/deck/panning.ts';
import { classes, rem } from '../kit/units.ts';
import { useControls } from './context.ts';
import './field.css';
import { Hint } from './hint.tsx';
import { ActivityLabels } from './labels.tsx';
import { pinnedAt, tiles, useLiveStyle } from './pin.ts';
import { Scrollers } from './scrollers.tsx';
import { Beacons, JobMeters, RoomSigns } from './signs.tsx';
import { RoomButtons, SiteButtons, UnitButtons } from './targets.tsx';

function SelectionBox({ gestures }: { gestures: Gestures }): JSX.Element | null {
  const box = gestures.box.value;
  if (!box) return null;
  return (
    <div
      class="selection-box"
      style={{ ...pinnedAt(box), width: tiles(box.width), height: tiles(box.height) }}
    />
  );
}

/** Lies over the stage and moves with its camera. It holds the deck's buttons and all of its text. */
export function Field(): JSX.Element {
  const controls = useControls();
  const { camera, attention, isCommanded } = controls.director;
  const gestures = useMemo(() => new Gestures(controls), [controls]);
  const world = useLiveStyle<HTMLDivElement>(
    (style) => {
      const { x, y, pitch } = camera.framing.value;
      style.setProperty('--tile', rem(pitch));
      style.translate = `${rem(-x * pitch)} ${rem(-y * pitch)}`;
    },
    [camera],
  );
  useLayoutEffect(() => steerCamera(camera), [camera]);
  return (
    <section
      class={classes('deck-field', attention.aiming.value !== undefined && 'aiming')}
      aria-label="Deck"
      onPointerDown={(event) => gestures.down(event)}
      onPointerMove={(event) => gestures.move(event)}
      onPointerUp={(event) => gestures.up(event)}
      onPointerCancel={() => gestures.cancel()}
      onPointerLeave={() => attention.pointAt(undefined)}
      onWheel={(event) => gestures.wheel(event)}
    >
      <div ref={world} class="deck-world">
        <RoomSigns />
        {isCommanded && <RoomButtons />}
        {isCommanded && <SiteButtons />}
        <UnitButtons />
        <JobMeters />
        <Scrollers />
        <ActivityLabels />
        <SelectionBox gestures={gestures} />
        <Hint />
      </div>
      <Beacons />
    </section>
  );
}
