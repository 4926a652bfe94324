import type { ShipDrawing } from '../drawing.ts';
import { lightRing } from '../kit/eye.ts';
import { innards, rivets, tube, vents } from '../kit/machinery.ts';
import { circle, rectangle, ringSegment } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { fill, placed, type Placement, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { BRASS, joint, piston } from './parts/rigging.ts';

const VAULT = 'M-150,-84 L-112,-122 H42 L80,-84 V84 L42,122 H-112 L-150,84Z';
const DOOR = { x: -35, y: 0 };
const JARS = [-122, -84, -46];
const CLAW: Placement = { x: 138, y: -142, degrees: 28 };
const LOWER_CLAW: Placement = { x: 138, y: 142, degrees: -28 };

const drive = engines(32, { x: -196, y: -50, size: 42 }, { x: -196, y: 50, size: 42 });

const stern = [
  platePair(
    'M-130,-80 L-160,-150 L-222,-186 L-204,-140 L-222,-132 L-196,-104 L-206,-94 L-170,-60Z',
    'obsidian',
  ),
  platePair('M-146,-122 L-160,-150 L-226,-190 L-178,-140 L-160,-104Z', 'gold'),
  drive.nozzles,
  rounded(-202, -80, 70, 160, 'dark'),
  innards({ x: -198, y: -30, width: 56, height: 60 }, 19),
  platePair('M-204,-76 L-146,-88 L-146,-24 L-196,-24Z', 'red'),
  [-62, 42].map((y) => vents(-188, y, 7, 20, 5)),
];

/** Stolen charge, bottled on the roof and under the floor. */
const jars = JARS.flatMap((x, jar) =>
  [-1, 1].map((side) => ({
    x: x + 14,
    y: side * 112,
    degrees: side > 0 ? 180 : 0,
    scale: jar === 1 ? 1.12 : 0.94,
  })),
);

const jar = [
  plate('M-7,-74 L0,-92 L7,-74Z', 'gold'),
  rounded(-14, -68, 28, 56, 'glass'),
  rounded(-17, -76, 34, 13, 'gold'),
  block(-18, -22, 36, 22, 'gold'),
  tube('M-14,-64 v42 M14,-64 v42', 2.4, BRASS),
];

const vault = [
  plate(VAULT, 'gold'),
  placed({ x: -3.5, scale: 0.9 }, plate(VAULT, 'obsidian')),
  [-1, 1].map((side) => [rivets(-106, side * 116, 13, 12), rivets(-35 + side * 109, -78, 14, 0, 12)]),
  placed(
    DOOR,
    [45, 135, 225, 315].map((degrees) =>
      placed({ degrees }, plate('M96,-26 L124,-20 L112,-8 L134,0 L112,8 L124,20 L96,26Z', 'gold')),
    ),
  ),
];

const door = placed(
  DOOR,
  disc(0, 0, 98, 'dark'),
  repeat(12, (bolt) => placed({ degrees: bolt * 30 }, block(74, -6, 28, 12, 'white'))),
  repeat(12, (sector) => plate(ringSegment(62, 84, sector * 30 - 14.5, sector * 30 + 14.5), 'gold')),
  repeat(60, (tick) => placed({ degrees: tick * 6 }, seam(`M65,0 h${tick % 5 ? 5 : 12}`))),
  disc(0, 0, 62, 'red'),
  tube(circle(0, 0, 47), 5, BRASS),
  repeat(6, (spoke) =>
    placed({ degrees: spoke * 60 }, tube('M20,0 H58', 6, '#f2cf70'), disc(60, 0, 7, 'ivory')),
  ),
  disc(0, 0, 32, 'gold'),
  disc(0, 0, 26, 'dark'),
);

const hinges = [-58, 34].map((y) => [rounded(-158, y, 42, 24, 'steel'), block(-148, y - 4, 11, 32, 'gold')]);

const coinSlot = [
  plate('M74,-46 L110,-34 L128,-52 V52 L110,34 L74,46Z', 'gold'),
  block(84, -26, 22, 52, 'obsidian'),
  rounded(121, -56, 12, 112, 'ivory'),
];

const pincer = [
  platePair('M8,-14 L30,-46 L72,-50 L112,-10 L78,-28 L72,-16 L62,-28 L52,-16 L44,-26 L30,-4Z', 'gold'),
  platePair('M72,-50 L112,-10 L78,-28 L62,-36 L58,-48Z', 'ivory'),
  plate('M-22,-18 L16,-30 L36,-14 V14 L16,30 L-22,18Z', 'red'),
  vents(-6, -10, 4, 20, 5),
  [-22, 22].map((y) => joint(22, y, 8, 'gold')),
];

const arms = [
  [-1, 1].map((side) => piston([74, side * 66], [108, side * 152], 12)),
  platePair('M6,-112 L30,-188 L62,-196 L52,-104Z', 'obsidian'),
  platePair('M40,-204 L84,-200 L136,-162 L120,-132 L44,-166Z', 'obsidian'),
  platePair('M30,-204 L84,-206 L130,-170 L84,-186 L50,-184Z', 'gold'),
  [-1, 1].map((side) => [joint(46, side * 184, 21, 'gold'), joint(32, side * 112, 17, 'red')]),
  [CLAW, LOWER_CLAW].map((place) => placed(place, pincer)),
];

const coins = [
  { x: 152, y: -40, scale: 1 },
  { x: 176, y: -66, scale: 0.85 },
  { x: 150, y: 34, scale: 0.8 },
  { x: 172, y: 62, scale: 1 },
].map((place) => placed(place, disc(0, 0, 9, 'gold'), seam(`${circle(0, 0, 6)} M0,-3 v6`)));

export const tithekeeper: ShipDrawing = {
  scale: 0.83,
  body: [stern, jars.map((place) => placed(place, jar)), coinSlot, vault, arms, door, hinges, coins],
  lights: [
    jars.map((place) =>
      placed(
        place,
        repeat(4, (cell) => fill(rectangle(-9, -59 + cell * 9, 18, 5.5, 1.5), PALETTE.ion, 0.85)),
      ),
    ),
    placed(
      DOOR,
      fill('M-5,1 A11 11 0 1 1 5,1 L9,18 H-9Z', '#fff0b0'),
      lightRing(90, 12, PALETTE.kinetic, 1.6),
    ),
    stroke('M95,-18 v36', PALETTE.kinetic, 5),
    [CLAW, LOWER_CLAW].map((place) =>
      placed(
        place,
        stroke('M38,0 l12,-5 l6,9 l12,-8 l8,6 l16,-3', PALETTE.ion, 1.8),
        dot(38, 0, 4, PALETTE.ion),
      ),
    ),
  ],
  jets: drive.jets,
  muzzles: [
    { x: 133, y: 0 },
    { x: 218, y: -100 },
    { x: 218, y: 100 },
  ],
  lamps: [{ ...DOOR, size: 200, colour: PALETTE.kinetic }],
};
