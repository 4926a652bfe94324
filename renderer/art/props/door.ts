/** Doors are named for the way that their wall runs. Their sills are part of the floor. */
import { DOOR_STATES, type DoorState } from '../../../shared/deck/plan/types.ts';
import type { Cutout } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { type Markup, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { ONE_TILE, type Prop, standing } from './parts/prop.ts';

const LAMPS: Record<DoorState, string | undefined> = {
  open: PALETTE.ally,
  closed: PALETTE.kinetic,
  locked: PALETTE.enemy,
  sealed: PALETTE.selection,
  cut: undefined,
};

function eachState(draw: (state: DoorState, lamp: string | undefined) => Cutout): Prop {
  return Object.fromEntries(DOOR_STATES.map((state) => [state, draw(state, LAMPS[state])]));
}

const facingLeaves: Markup = [
  [-19, 0].map((x) => [block(x, -13, 19, 32, 'bone'), block(x + 5, -7, 9, 6, 'dark')]),
  hazardStripes(-18, 10, 36, 6),
  block(-20, -19, 40, 7, 'steel'),
];

const TORN_EDGES = 'M-14,-12 l3,7 l-4,6 l4,8 l-2,9 M13,-12 l2,8 l-4,7 l4,6 l-1,9';

const FACING: Record<DoorState, Markup> = {
  open: [],
  closed: facingLeaves,
  locked: [facingLeaves, block(-19, 0, 38, 7, 'red'), disc(0, 3.5, 6.5, 'dark')],
  sealed: [facingLeaves, block(-19, -6, 38, 5, 'blue'), block(-19, 3, 38, 5, 'blue')],
  cut: [
    plate('M-19,-12 H-14 l3,7 l-4,6 l4,8 l-2,9 H-19Z', 'bone'),
    plate('M19,-12 H13 l2,8 l-4,7 l4,6 l-1,9 H19Z', 'bone'),
  ],
};

export const horizontalDoor = eachState((state, lamp) =>
  standing(
    ONE_TILE,
    [FACING[state], [-24, 18].map((x) => block(x, -20, 6, 40, 'steel'))],
    lamp
      ? [stroke('M-21,-6 v13 M21,-6 v13', lamp, 2.2), state === 'locked' ? dot(0, 3.5, 3, lamp) : []]
      : stroke(TORN_EDGES, PALETTE.plasma, 1.4),
  ),
);

const edgeOnLeaves: Markup = [
  [-37, -9].map((y) => [block(-8, y, 16, 28, 'bone'), block(-2, y + 6, 4, 16, 'dark')]),
  hazardStripes(-7, -12, 14, 6),
];

const EDGE_ON: Record<DoorState, Markup> = {
  open: [],
  closed: edgeOnLeaves,
  locked: [edgeOnLeaves, block(-8, -22, 16, 26, 'red'), disc(0, -9, 6, 'dark')],
  sealed: [edgeOnLeaves, block(-9, -24, 18, 9, 'blue'), block(-9, -4, 18, 9, 'blue')],
  cut: [
    plate('M-6,-38 H6 V-30 l-4,5 l-3,-4 l-5,3Z', 'bone'),
    plate('M-6,18 H6 V8 l-5,3 l-3,-5 l-4,4Z', 'bone'),
  ],
};

export const verticalDoor = eachState((state, lamp) =>
  standing(
    ONE_TILE,
    [EDGE_ON[state], [-42, 16].map((y) => block(-11, y - 0.5, 22, 8, 'steel'))],
    lamp
      ? [stroke('M-6,-38.5 h12 M-6,19.5 h12', lamp, 2.2), state === 'locked' ? dot(0, -9, 3, lamp) : []]
      : stroke('M6,-30 l-4,5 l-3,-4 l-5,3 M6,8 l-5,3 l-3,-5 l-4,4', PALETTE.plasma, 1.4),
  ),
);
