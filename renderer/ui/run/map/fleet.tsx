import type { JSX } from 'preact';
import { LAYOUT, type Point } from '../../../director/layout.ts';
import { explains } from '../../guide/terms.tsx';
import { placedAt, rem } from '../../kit/units.ts';
import { RUN_TERMS } from '../terms.ts';
import './fleet.css';
import { bowAt } from './geometry.ts';
import { MapShip } from './ship.tsx';

/** The front runs on past the frame, for windows of other shapes. */
const OVERRUN = 320;
const HEIGHTS = Array.from(
  { length: (LAYOUT.height + 2 * OVERRUN) / 8 + 1 },
  (_, step) => step * 8 - OVERRUN,
);
const FRONT_LINE = `M${HEIGHTS.map((y) => `${bowAt(y).toFixed(1)} ${y}`).join('L')}`;
const SWEPT = `${FRONT_LINE}H${-2 * LAYOUT.width}V${-OVERRUN}z`;
/** Strokes of these widths pile up into a glow, which costs far less to move than a blur. */
const GLOW = Array.from({ length: 16 }, (_, step) => 8 + step * (4 + step * 0.6));
/** Above every node and below every node, so that the labels meet nothing. */
const LABEL_HEIGHTS = { front: 96, next: 630 } as const;
const NODE_CLEARANCE = 24;
/** A ship that would cover a node hangs back by the least of these that clears it. */
const SETBACKS = [0, 30, 60, 90, 120];
const LABEL_MARGIN = 84;

/** `back` is how far behind the front it flies. */
const SHIPS = [
  { key: 'reaver', y: 150, back: 36, size: 46 },
  { key: 'scorcher', y: 228, back: 54, size: 42 },
  { key: 'reaver', y: 296, back: 40, size: 48 },
  { key: 'marauder', y: 424, back: 56, size: 80 },
  { key: 'scorcher', y: 500, back: 40, size: 42 },
  { key: 'reaver', y: 580, back: 42, size: 46 },
  { key: 'marauder', y: 200, back: 180, size: 66 },
  { key: 'reaver', y: 312, back: 196, size: 38 },
  { key: 'reaver', y: 560, back: 170, size: 38 },
  { key: 'scorcher', y: 470, back: 250, size: 36 },
  { key: 'marauder', y: 540, back: 420, size: 60 },
  { key: 'scorcher', y: 170, back: 400, size: 36 },
  { key: 'reaver', y: 280, back: 540, size: 36 },
];

function labelAt(x: number, y: number): ReturnType<typeof placedAt> {
  return placedAt({ x: Math.max(LABEL_MARGIN, x + bowAt(y)), y });
}

interface FleetProps {
  /** How far across the map it has come. */
  readonly front: number;
  /** The same after the next jump, unless that is an ambush. */
  readonly next: number | undefined;
  /** Its ships keep off these. */
  readonly nodes: readonly Point[];
}

export function PirateFleet({ front, next, nodes }: FleetProps): JSX.Element {
  const isClear = ({ x, y, size }: Point & { size: number }): boolean =>
    nodes.every((node) => Math.hypot(front + x - node.x, y - node.y) > size / 2 + NODE_CLEARANCE);
  const ships = SHIPS.flatMap(
    (ship) => SETBACKS.map((more) => ({ ...ship, x: bowAt(ship.y) - ship.back - more })).find(isClear) ?? [],
  );
  const isNextApart = next !== undefined && next - front > NODE_CLEARANCE;
  return (
    <div class="fleet">
      {isNextApart && (
        <svg
          class="map-chart fleet-next"
          viewBox="0 0 1280 720"
          aria-hidden="true"
          style={{ translate: rem(next) }}
        >
          <path d={SWEPT} fill="url(#fleet-hatch)" opacity={0.5} />
          <path class="line" d={FRONT_LINE} />
        </svg>
      )}
      <div class="fleet-body" style={{ translate: rem(front) }}>
        <svg class="map-chart" viewBox="0 0 1280 720" aria-hidden="true">
          <pattern
            id="fleet-hatch"
            width={9}
            height={9}
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width={1.5} height={9} />
          </pattern>
          <clipPath id="fleet-swept">
            <path d={SWEPT} />
          </clipPath>
          <linearGradient id="fleet-wake" gradientUnits="userSpaceOnUse" x1={-640} x2={0}>
            <stop stop-color="#16030cb0" />
            <stop offset={1} stop-color="#4a061ca8" />
          </linearGradient>
          <path d={SWEPT} fill="url(#fleet-wake)" />
          <path d={SWEPT} fill="url(#fleet-hatch)" opacity={0.5} />
          <g class="glow" clip-path="url(#fleet-swept)">
            {GLOW.map((width) => (
              <path key={width} d={FRONT_LINE} stroke-width={width} />
            ))}
          </g>
          <path class="line" d={FRONT_LINE} />
        </svg>
        {ships.map(({ key, x, y, size }) => (
          <MapShip key={y} ship={key} at={{ x, y }} size={size} isPirate />
        ))}
      </div>
      <h3 class="map-tag foe" style={labelAt(front - 80, LABEL_HEIGHTS.front)} {...explains(RUN_TERMS.fleet)}>
        Pirate fleet
      </h3>
      {isNextApart && (
        <h3 class="map-tag foe" style={labelAt(next, LABEL_HEIGHTS.next)}>
          Next front
        </h3>
      )}
    </div>
  );
}
