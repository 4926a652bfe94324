import type { JSX } from 'preact';
import { LAYOUT } from '../../../director/layout.ts';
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
const GLOW = [150, 126, 104, 84, 66, 50, 36, 24, 14];
/** Above every node and below every node, so that the labels meet nothing. */
const LABEL_HEIGHTS = { front: 96, next: 630 } as const;
const LABEL_MARGIN = 84;

const SHIPS = [
  { key: 'reaver', y: 180, back: 40, size: 50 },
  { key: 'scorcher', y: 262, back: 62, size: 46 },
  { key: 'marauder', y: 358, back: 58, size: 84 },
  { key: 'reaver', y: 450, back: 66, size: 46 },
  { key: 'scorcher', y: 540, back: 42, size: 50 },
  { key: 'reaver', y: 300, back: 190, size: 40 },
  { key: 'reaver', y: 590, back: 150, size: 38 },
  { key: 'marauder', y: 480, back: 300, size: 64 },
  { key: 'scorcher', y: 190, back: 330, size: 38 },
];

function labelAt(x: number, y: number): ReturnType<typeof placedAt> {
  return placedAt({ x: Math.max(LABEL_MARGIN, x + bowAt(y)), y });
}

interface FleetProps {
  /** How far across the map it has come, and will have after the next jump. */
  readonly front: number;
  readonly next: number;
}

export function PirateFleet({ front, next }: FleetProps): JSX.Element {
  const isNextApart = next - front > 24;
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
          <path class="swept" d={SWEPT} />
          <path d={SWEPT} fill="url(#fleet-hatch)" opacity={0.5} />
          <g class="glow" clip-path="url(#fleet-swept)">
            {GLOW.map((width) => (
              <path key={width} d={FRONT_LINE} stroke-width={width} />
            ))}
          </g>
          <path class="line" d={FRONT_LINE} />
        </svg>
        {SHIPS.map(({ key, y, back, size }) => (
          <MapShip key={y} ship={key} at={{ x: bowAt(y) - back, y }} size={size} isPirate />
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
