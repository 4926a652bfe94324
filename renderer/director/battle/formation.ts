import type { BattleView, CharacterView } from '../../../shared/battle/view/types.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { Point } from '../layout.ts';

interface Formation {
  readonly flagship: Point;
  readonly turret: Point;
  readonly ward: Point;
  readonly berths: readonly Point[];
}

const PLAYER: Formation = {
  flagship: { x: 222, y: 338 },
  turret: { x: 306, y: 536 },
  ward: { x: 84, y: 528 },
  berths: [
    { x: 500, y: 136 },
    { x: 490, y: 522 },
    { x: 284, y: 140 },
  ],
};

const PACK: Formation = {
  flagship: { x: 1090, y: 345 },
  // Where a pod flies: most of the way to the Rocket, and clear of every intent.
  turret: { x: 520, y: 326 },
  ward: { x: 1180, y: 160 },
  berths: [
    { x: 880, y: 160 },
    { x: 1040, y: 335 },
    { x: 880, y: 505 },
    { x: 1170, y: 505 },
  ],
};

const ESCORT: Formation = {
  ...PACK,
  flagship: { x: 1078, y: 345 },
  berths: [
    { x: 812, y: 158 },
    { x: 812, y: 524 },
    { x: 770, y: 338 },
  ],
};

/** Where a ship on the field belongs. A captive keeps its spot and only turns around. */
export function spotOf({ home, size, berth }: CharacterView, view: BattleView): Point {
  const hasFlagship = view.characters.some((other) => other.home === 'enemy' && other.size === 'flagship');
  const formation = home === 'player' ? PLAYER : hasFlagship ? ESCORT : PACK;
  return size === 'small' ? itemAt(formation.berths, berth ?? 0) : formation[size];
}

/** 1 to face right, -1 to face left. */
export function facingOf({ team }: CharacterView): 1 | -1 {
  return team === 'player' ? 1 : -1;
}

export function onField(view: BattleView): CharacterView[] {
  return view.characters.filter(({ place }) => place === 'field');
}
