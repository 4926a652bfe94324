import { isFlagship, type Encounter } from '../../shared/battle/model/blueprints.ts';
import { itemAt } from '../../shared/core/lists.ts';
import type { Pose, Tableau } from './tableau.ts';

export const TITLE_TABLEAU: Tableau = {
  sky: 'title',
  tilt: -0.3,
  poses: [
    { key: 'guardian', side: 'foe', x: 1150, y: 130, scale: 0.35 },
    { key: 'sentinel', side: 'foe', x: 1020, y: 130, scale: 0.3 },
    { key: 'censer', side: 'foe', x: 1060, y: 68, scale: 0.3 },
    { key: 'sentinel', side: 'foe', x: 1206, y: 236, scale: 0.3 },
    { key: 'blitz', side: 'friend', x: 846, y: 250, scale: 0.74 },
    { key: 'sparky', side: 'friend', x: 1160, y: 452, scale: 0.7 },
    { key: 'rocket', side: 'friend', x: 850, y: 430, scale: 1.4 },
    { key: 'spangles', side: 'friend', x: 1030, y: 580, scale: 1 },
    { key: 'lauren', side: 'friend', x: 560, y: 296, scale: 0.85 },
  ],
};

const PACK = [
  { x: 760, y: 190, scale: 1.25 },
  { x: 980, y: 290, scale: 1.45 },
  { x: 740, y: 380, scale: 1.25 },
  { x: 1130, y: 140, scale: 0.7 },
  { x: 1180, y: 400, scale: 0.7 },
];

const COURT = [
  { x: 990, y: 262, scale: 1 },
  { x: 690, y: 170, scale: 1 },
  { x: 680, y: 370, scale: 1 },
  { x: 1215, y: 80, scale: 0.55 },
  { x: 1220, y: 440, scale: 0.55 },
];

/** An encounter's ships as they bear down, with those in reserve further off. */
export function musterTableau({ sky, opening, waiting = [], hangar = [] }: Encounter): Tableau {
  const ships = [...opening, ...waiting, ...hangar];
  const poses = (opening.some(isFlagship) ? COURT : PACK).flatMap((spot, index): Pose[] => {
    const ship = ships[index];
    return ship ? [{ ...spot, key: ship.key, side: 'foe' }] : [];
  });
  return { sky, tilt: -0.12, poses: poses.toReversed() };
}

const WING = [
  { x: 620, y: 110, scale: 0.85 },
  { x: 1090, y: 90, scale: 0.75 },
  { x: 1110, y: 380, scale: 1 },
];

/** A rocket about to set out, with its drones. */
export function launchTableau(rocket: string, drones: readonly string[]): Tableau {
  const wing = drones.map((key, index): Pose => ({ ...itemAt(WING, index), key, side: 'friend' }));
  return {
    sky: 'verdigris',
    tilt: -0.16,
    poses: [...wing, { key: rocket, side: 'friend', x: 790, y: 290, scale: 1.3 }],
  };
}
