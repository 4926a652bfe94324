import type { PropKind } from './props.ts';
import type { RoomKind } from './types.ts';

/** `back` is the top wall, whose face the camera sees, and `bow` the right one. `open` is clear of all walls. */
export type Placing = 'centre' | 'back' | 'bow' | 'wall' | 'open';

/** A prop, where it goes, and how many a room of ordinary size has. */
export type Recipe = readonly (readonly [PropKind, Placing, number])[];

export const RECIPES: Readonly<Record<RoomKind, Recipe>> = {
  bridge: [
    ['helm', 'bow', 1],
    ['console', 'back', 2],
    ['barricade', 'open', 2],
  ],
  reactor: [
    ['reactor', 'centre', 1],
    ['console', 'back', 2],
    ['barrels', 'wall', 2],
  ],
  hold: [
    ['chest', 'back', 1],
    ['pillar', 'open', 1],
    ['crate', 'open', 4],
    ['barrels', 'wall', 1],
    ['crate', 'wall', 2],
  ],
  bunks: [
    ['bunk', 'back', 4],
    ['locker', 'wall', 1],
  ],
  mess: [
    ['table', 'open', 2],
    ['locker', 'back', 2],
    ['barrels', 'wall', 1],
  ],
  armoury: [
    ['chest', 'back', 1],
    ['locker', 'back', 3],
    ['crate', 'open', 1],
  ],
  brig: [
    ['cell', 'back', 2],
    ['locker', 'wall', 1],
    ['barricade', 'open', 1],
  ],
  workshop: [
    ['workbench', 'back', 1],
    ['chest', 'wall', 1],
    ['crate', 'open', 2],
    ['barrels', 'wall', 1],
  ],
  corridor: [['barricade', 'wall', 2]],
  gunnery: [
    ['cannon', 'bow', 2],
    ['console', 'back', 1],
    ['crate', 'open', 1],
  ],
  hangar: [
    ['cradle', 'centre', 1],
    ['console', 'back', 1],
    ['barrels', 'wall', 2],
  ],
};
