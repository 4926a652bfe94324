/** What hands hold when they are not fighting. */
import { plate } from '../kit/plates.ts';
import { fill, stroke } from '../kit/svg.ts';
import type { Held } from './parts/held.ts';

const HARMLESS = { recoil: 0, swung: false, droop: 45 };

export const emptyHand: Held = { ...HARMLESS, body: [], muzzle: { x: 26, y: 12 } };

export const tool: Held = {
  ...HARMLESS,
  body: [
    plate('M14,13 L40,2 L42,8 L16,19Z', 'red'),
    plate('M37,3 L42,-6 L53,-7 L46,-1 L48,4 L57,2 L51,11 L41,10Z', 'white'),
  ],
  muzzle: { x: 52, y: 0 },
};

export const cup: Held = {
  ...HARMLESS,
  body: [
    stroke('M33,2 l5,-12', '#dfe1e6', 2.6),
    plate('M24,0 L40,0 L38,17 L26,17Z', 'ivory'),
    fill('M25,5 h14 v4 h-14Z', '#f5822e'),
  ],
  muzzle: { x: 32, y: 0 },
};
