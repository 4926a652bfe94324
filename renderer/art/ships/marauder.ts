import type { ShipDrawing } from '../drawing.ts';
import { gun, innards, nozzle, tube, vents, rivets } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, seam } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { clipped, fill, placed, repeat, stroke } from '../kit/svg.ts';

const HULL =
  'M-150,-8 L-84,-2 L-72,14 L62,14 L74,0 L124,-6 Q128,44 96,70 Q70,88 20,90 L-80,88 Q-124,82 -138,56Z';
const GUN_PORTS = repeat(5, (port) => -78 + port * 33);
const ENGINES = [
  { x: -140, y: 30, size: 30 },
  { x: -126, y: 64, size: 24 },
];

/** A square solar sail, bellied forward, that hangs from a yard at the origin. */
const CANVAS = 'M-38,4 L34,-4 Q58,36 40,80 Q22,70 6,80 Q-12,72 -32,86 Q-18,44 -38,4Z';

const CELLS = [
  'M-20,2 Q0,42 -14,80 M-2,0 Q20,40 6,80 M16,-2 Q40,38 23,78',
  'M-32,24 Q6,14 46,18 M-28,44 Q10,34 50,38 M-30,64 Q10,54 48,58',
].join(' ');
const RIGGED_SAILS = [
  { x: -94, y: -94, scale: 0.66 },
  { x: 76, y: -84, scale: 0.76 },
  { x: -12, y: -114, scale: 1.2 },
];

const sail = [
  plate(CANVAS, 'obsidian'),
  clipped(
    CANVAS,
    fill('M-40,-6 H-20 Q0,42 -14,90 H-40Z M16,-6 Q40,38 23,90 H60 V-6Z', 'url(#red)'),
    stroke(CELLS, '#ff9a70', 0.7, 0.55),
  ),
  tube('M-44,5 L42,-5', 3.5, '#d8c0ac'),
  [block(-46, 1, 6, 8, 'gold'), block(38, -9, 6, 8, 'gold')],
];

const chargedHem = stroke('M40,80 Q22,70 6,80 Q-12,72 -32,86', '#ff9a50', 1.6);

const masts = [
  stroke('M-6,-136 L76,-96 L172,-30 M-6,-136 L-92,-104 L-146,-42', '#9a8aa8', 0.9, 0.9),
  tube('M-6,14 V-138 M76,4 V-98 M-92,0 V-106', 5),
  plate('M-8,-140 Q-26,-144 -38,-137 Q-50,-132 -62,-137 Q-48,-124 -34,-128 Q-20,-132 -8,-128Z', 'red'),
];

const sails = [
  plate('M104,-74 Q140,-58 160,-34 Q138,-32 118,-18 Q122,-48 104,-74Z', 'red'),
  RIGGED_SAILS.map((place) => placed(place, sail)),
  skull(4, -69, 42),
];

const keelFins = [
  plate('M-40,84 L-70,116 L-122,126 L-96,104 L-90,80Z', 'obsidian'),
  plate('M-70,116 L-122,126 L-104,111 L-60,105Z', 'red'),
  plate('M50,84 L26,110 L-12,116 L6,86Z', 'red'),
];

const planking = [
  innards({ x: -130, y: 28, width: 240, height: 34 }, 12),
  plate('M-152,-10 H130 V22 L70,24 L60,30 H-80 L-90,24 H-152Z', 'red'),
  plate('M-150,58 H130 V92 H-150Z', 'obsidian'),
  plate('M-150,56 H130 V62 H-150Z', 'bone'),
  seam('M-130,73 H100 M-90,62 l6,28 M-46,62 l3,28 M0,62 v28 M44,62 l-4,28 M-40,14 v16 M20,14 v16'),
  rivets(-66, 24, 13, 10),
  vents(-76, 76, 6, 7),
  vents(10, 76, 6, 7),
  plate('M-150,24 H-92 L-100,56 H-150Z', 'obsidian'),
  vents(-130, 32, 6, 16),
];

const rail = tube('M-86,-2 L-73,13 H62 L74,-1 L124,-7', 3, '#e0b060');

const sterncastle = [
  plate('M-160,-36 L-104,-30 L-86,-2 L-92,16 L-148,14Z', 'obsidian'),
  plate('M-166,-44 L-102,-36 L-96,-26 L-160,-31Z', 'bone'),
  tube('M-154,-6 L-88,-2 M-149,14 L-92,16', 2.4, '#e0b060'),
  tube('M-160,-42 Q-164,-58 -172,-54', 1.6, '#e0b060'),
];

const bowsprit = tube('M112,-4 L174,-30', 4.5, '#d8c0ac');

/** A pair of armoured jaws, of which the lower is the ram. */
const prow = [
  plate('M96,22 L152,30 L146,64 L92,66Z', 'dark'),
  repeat(4, (tooth) => placed({ x: 112 + tooth * 11, y: 34 + tooth }, plate('M0,0 H10 L4,16Z', 'ivory'))),
  repeat(4, (tooth) => placed({ x: 106 + tooth * 11, y: 62 - tooth }, plate('M0,0 H10 L7,-14Z', 'ivory'))),
  plate('M66,88 L84,54 L104,60 L150,56 L186,42 Q164,78 112,86Z', 'bone'),
  plate('M58,90 L78,52 L98,58 L110,72 L142,72 Q112,92 58,90Z', 'red'),
  plate('M86,40 L94,16 L122,4 Q150,14 168,42 L150,38 L108,34 L100,46Z', 'obsidian'),
  plate('M100,14 L124,-2 L126,6 L140,4 L140,14 L153,15 L172,44 Q144,20 100,14Z', 'ivory'),
  vents(86, 70, 5, 10),
  disc(92, 50, 8, 'steel'),
  disc(92, 50, 3.5, 'gold'),
];

const broadside = GUN_PORTS.map((x) =>
  placed(
    { x, y: 43 },
    block(-13, -11, 24, 22, 'red'),
    block(-10, -8, 18, 17, 'dark'),
    plate('M-15,-17 H14 L11,-9 H-13Z', 'bone'),
    placed(
      { degrees: 16 },
      plate('M-6,-5.5 L17,-3.5 V3.5 L-6,5.5 Q-10,0 -6,-5.5Z', 'white'),
      block(3, -5.5, 3, 11, 'gold'),
      block(15, -5, 5, 10, 'gold'),
    ),
  ),
);

const deckGuns = [
  { x: 92, y: -4 },
  { x: 22, y: 12 },
  { x: -50, y: 12 },
].map((place) => placed(place, gun(6, -8, 32, 4), plate('M-14,0 L-9,-14 L9,-14 L16,-6 L14,0Z', 'bone')));

export const marauder: ShipDrawing = {
  scale: 0.86,
  body: [
    masts,
    sails,
    keelFins,
    ENGINES.map(({ x, y, size }) => nozzle(x, y, size, 24)),
    deckGuns,
    plate(HULL, 'dark'),
    clipped(HULL, planking),
    rail,
    sterncastle,
    bowsprit,
    prow,
    broadside,
  ],
  lights: [
    repeat(5, (pane) => fill(rectangle(-149 + pane * 9.5, -24 + pane * 0.8, 5, 10, 2), '#ffb860')),
    repeat(5, (pane) => fill(rectangle(-142 + pane * 9.5, 1 + pane * 0.5, 5, 6, 1), '#ffb860')),
    repeat(4, (pane) => dot(76 + pane * 9, 11 - pane * 2, 1.8, LIGHT.window)),
    RIGGED_SAILS.map((place) => placed(place, chargedHem)),
    fill('M108,21 L134,28 L114,29Z', LIGHT.red),
    stroke('M-110,66 H62', LIGHT.red, 1.3),
    dot(-172, -50, 3.2, '#ffb860'),
    [dot(-6, -140, 1.8, LIGHT.red), dot(76, -99, 1.6, LIGHT.red), dot(-92, -107, 1.6, LIGHT.red)],
  ],
  jets: ENGINES.map((engine) => ({ ...engine, x: engine.x - 24 })),
  muzzles: [{ x: 131, y: -12 }, ...GUN_PORTS.toReversed().map((x) => ({ x: x + 20, y: 49 }))],
  lamps: [],
};
