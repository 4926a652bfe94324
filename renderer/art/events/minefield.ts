import { rivets, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, disc, dot, plate, rounded } from '../kit/plates.ts';
import { type Markup, type Placement, stroke } from '../kit/svg.ts';
import { around, bulb } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { COIN, strewn } from './parts/props.ts';
import { haze, posed, type Subject, type Tableau, tableau } from './parts/tableau.ts';

function mine(placement: Placement, isLive: boolean): Subject {
  return posed(placement, {
    body: [
      around(8, block(24, -3.5, 18, 7, 'steel'), dot(43, 0, 4.4, '#d92f48')),
      disc(0, 0, 30, isLive ? 'obsidian' : 'rust'),
      tube('M-29,6 Q0,18 29,6', 4),
      disc(0, -6, 10, 'dark'),
      stroke('M-20,-14 q6,-10 16,-11', '#fff', 2.4, 0.4),
    ],
    lights: isLive ? bulb(0, -6, 6, LIGHT.red) : [],
  });
}

const payChest: Markup = [
  plate('M-58,-12 L-66,-58 Q0,-80 66,-58 L58,-12Z', 'olive'),
  plate('M-50,-14 L-56,-52 Q0,-70 56,-52 L50,-14Z', 'red'),
  plate('M-56,-4 Q-30,-36 0,-38 Q34,-34 56,-4Z', 'gold'),
  strewn(26, { x: -40, y: -30, width: 80, height: 24 }, () => COIN),
  rounded(-62, -8, 124, 58, 'olive'),
  [-50, 36].map((x) => [block(x, -9, 14, 60, 'steel'), rivets(x + 7, 0, 4, 0, 14)]),
  stroke('M-16,18 L0,28 L16,18 M-16,29 L0,39 L16,29', '#f2be3c', 4),
  block(-9, -9, 18, 16, 'gold'),
  strewn(9, { x: -50, y: -110, width: 110, height: 40 }, () => COIN),
];

export const minefield: Tableau = tableau(
  [haze(PALETTE.enemy), haze(PALETTE.kinetic, 0, -20, 120, 110)],
  mine({ x: -84, y: -106, scale: 0.42, degrees: 10 }, true),
  mine({ x: 176, y: 6, scale: 0.4 }, false),
  mine({ x: 16, y: 110, scale: 0.46, degrees: 30 }, true),
  mine({ x: -160, y: -48, scale: 0.66, degrees: -20 }, false),
  mine({ x: 134, y: -86, scale: 0.84, degrees: 16 }, true),
  posed({ y: 8, degrees: -9 }, { body: payChest, lights: [glint(-22, -30, 14), glint(30, -20, 9)] }),
  mine({ x: 126, y: 88, scale: 0.94, degrees: -14 }, false),
  mine({ x: -132, y: 74, scale: 1.3, degrees: 12 }, true),
);
