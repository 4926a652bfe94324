import { nozzle } from '../../kit/machinery.ts';
import type { Markup } from '../../kit/svg.ts';
import type { Jet } from '../../picture.ts';

export interface Engines {
  nozzles: Markup;
  jets: Jet[];
}

/** A plume looks right when it is a little narrower than its bell. */
const PLUME_WIDTH = 0.85;

/** Bells of one length, each given by its throat and width, and the plumes at their mouths. */
export function engines(length: number, ...bells: Jet[]): Engines {
  return {
    nozzles: bells.map(({ x, y, size }) => nozzle(x, y, size, length)),
    jets: bells.map(({ x, y, size }) => ({ x: x - length, y, size: size * PLUME_WIDTH })),
  };
}
