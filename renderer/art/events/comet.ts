import { LIGHT } from '../kit/materials.ts';
import { plate } from '../kit/plates.ts';
import { fill, type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { marauder } from '../ships/marauder.ts';
import { glint } from '../ships/parts/facets.ts';
import { shard, strewn } from './parts/props.ts';
import { group, haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const ICE = 'M-52,-58 L10,-92 L92,-84 L150,-44 L168,18 L128,74 L48,96 L-34,76 L-72,14Z';

const facets: Markup = [
  fill(ICE, '#7fd4ff', 0.36),
  fill('M-52,-58 L10,-92 L92,-84 L62,-52 L-14,-44Z', '#fff', 0.55),
  fill('M92,-84 L150,-44 L168,18 L126,-14 L62,-52Z', '#d9fbff', 0.36),
  fill('M-72,14 L-20,48 L60,58 L128,74 L48,96 L-34,76Z', '#12467e', 0.55),
  stroke(
    'M-52,-58 L-14,-44 L62,-52 L126,-14 L116,46 L60,58 L-20,48 L-72,14 M62,-52 L92,-84 M126,-14 L168,18 M116,46 L128,74 M60,58 L48,96 M-14,-44 L-36,0 L-20,48 M62,-52 l-10,22 l12,12 l-6,16',
    '#e9fbff',
    1.3,
    0.75,
  ),
];

const spires = [-128, -84, -48, 64, 118].map((degrees) =>
  placed(
    { x: 48, degrees },
    plate('M76,-16 L112,-10 L130,2 L108,12 L76,14Z', 'glass'),
    fill('M76,0 H130 L108,12 L76,14Z', '#fff', 0.3),
  ),
);

const tail = repeat(7, (streak) =>
  haze(streak % 2 ? LIGHT.white : PALETTE.ion, -50, -72 + streak * 24, 150 - Math.abs(streak - 3) * 10, 17),
);

export const comet: Tableau = tableau(
  [haze(PALETTE.engine), placed({ degrees: 12 }, tail)],
  posed(
    { x: 18, y: 8, degrees: 12 },
    group(
      { body: [spires, plate(ICE, 'glass')], lights: [] },
      posed({ x: 48, y: 2, scale: 0.56, degrees: -22 }, marauder),
      {
        body: [facets, strewn(13, { x: -190, y: -60, width: 110, height: 130 }, () => shard('glass'))],
        lights: [glint(92, -84, 20), glint(166, 16, 11), glint(-14, -44, 8)],
      },
    ),
  ),
);
