import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Frame } from '../../../shared/battle/watched-battle.ts';
import { PALETTE } from '../../art/palette.ts';
import { onField, spotOf } from '../../director/battle/formation.ts';
import { LAYOUT, type Point } from '../../director/layout.ts';
import { placedAt } from '../kit/units.ts';
import { calloutFor, type CalloutText } from './callout-text.ts';
import './callouts.css';
import { useControls } from './context.ts';

interface Callout extends CalloutText {
  readonly spot: Point;
  readonly at: Point;
}

const CENTRE = { x: LAYOUT.width / 2, y: LAYOUT.height / 2 - 40 };

/** Where the first callout of each style sits against its ship, and how far each further one is moved on. */
const LANES = {
  deed: [0, -78, 0, 0],
  moment: [0, -58, 0, -30],
  number: [-14, -16, 38, -8],
  word: [0, 20, 0, 19],
  banner: [0, 0, 0, 0],
} as const;

function inLane(text: CalloutText, spot: Point, others: readonly Callout[]): Callout {
  const [x, y, stepX, stepY] = LANES[text.style];
  const rank = others.filter((other) => other.spot === spot && other.style === text.style).length;
  return { ...text, spot, at: { x: spot.x + x + stepX * rank, y: spot.y + y + stepY * rank } };
}

/** The words and numbers that float off ships as events are played, and the banner for each turn. */
export function Callouts(): JSX.Element {
  const { playback, speed } = useControls().director;
  const callouts = useSignal<readonly Callout[]>([]);
  useLayoutEffect(() => {
    // Remembered, since a ship has no spot in the view that follows its last event.
    const spots = new Map<number, Point>();
    function show({ event, view }: Frame): void {
      for (const ship of onField(view)) spots.set(ship.id, spotOf(ship, view));
      const others = callouts.peek();
      const text = calloutFor(event);
      const spot = 'who' in event ? spots.get(event.who) : CENTRE;
      if (text && spot) callouts.value = [...others, inLane(text, spot, others)];
    }
    return playback.admit({ show, cut: () => (callouts.value = []) });
  }, [playback, callouts]);
  return (
    <div class="callouts" aria-hidden="true" style={{ '--speed': Math.min(2, speed.value) }}>
      {callouts.value.map((callout) => (
        <span
          key={callout}
          class={`callout ${callout.style}`}
          style={{ ...placedAt(callout.at), '--tone': PALETTE[callout.colour ?? 'white'] }}
          onAnimationEnd={() => (callouts.value = callouts.value.filter((other) => other !== callout))}
        >
          {callout.text}
        </span>
      ))}
    </div>
  );
}
