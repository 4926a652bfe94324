import type { JSX } from 'preact';
import type { Point } from '../../../director/layout.ts';
import { Thumbnail } from '../../kit/thumbnail.tsx';
import { classes, placedAt, rem } from '../../kit/units.ts';

interface MapShipProps {
  readonly ship: string;
  readonly at: Point;
  /** Its length, in layout pixels. */
  readonly size: number;
  readonly degrees?: number | undefined;
  readonly isPirate?: boolean;
}

/** A ship as a counter on the map. It flies to wherever it is put. */
export function MapShip({ ship, at, size, degrees = 0, isPirate }: MapShipProps): JSX.Element {
  return (
    <div
      class={classes('map-ship', isPirate && 'pirate')}
      style={{ ...placedAt(at), '--thumbnail': rem(size), rotate: `${degrees}deg` }}
    >
      <Thumbnail ship={ship} />
    </div>
  );
}
