import { hazardStripes } from '../kit/hazard.ts';
import { rivets } from '../kit/machinery.ts';
import { block, rounded, seam } from '../kit/plates.ts';
import type { Markup } from '../kit/svg.ts';
import { cabinet, ONE_TILE, type Prop, splinters, standing } from './parts/prop.ts';

const slab: Markup = [
  [-16, 9].map((x) => block(x, 9, 7, 9, 'dark')),
  cabinet(38, 9, 19, 'steel', 14),
  hazardStripes(-17, -2, 34, 7),
  rivets(-14, 10, 5, 7),
];

const sandbags: Markup = [
  [-18, -6, 6].map((x) => rounded(x, 7, 13, 10, 'bone')),
  [-19, 0].map((x) => rounded(x, -1, 19, 10, 'olive')),
  [-17, 0].map((x) => [rounded(x, -11, 17, 12, 'bone'), seam(`M${x + 4},-9 v7`)]),
];

export const barricade: Prop = {
  0: standing(ONE_TILE, slab),
  1: standing(ONE_TILE, sandbags),
  wrecked: splinters('steel'),
};
