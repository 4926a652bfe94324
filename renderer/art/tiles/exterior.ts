import type { Livery } from '../deck/livery.ts';
import { ENGINE, TILE } from '../deck/metrics.ts';
/** The pieces of a hull. Those for an edge are drawn for the top one, with outwards being up. */
import type { Cutout } from '../drawing.ts';
import { unfinished, weathered } from '../kit/finish.ts';
import { framesOf } from '../kit/frames.ts';
import { gun, innards, nozzle, rivets, tube, vents } from '../kit/machinery.ts';
import { INK, type Material } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { faded, fill, type Markup, placed } from '../kit/svg.ts';

interface Paintwork {
  skin: Material;
  paint: Material;
  trim: Material;
  badge: Markup;
}

const PAINTWORK: Record<Livery, Paintwork> = {
  pirate: { skin: 'obsidian', paint: 'red', trim: 'bone', badge: skull(0, 0, 44) },
  rocket: {
    skin: 'white',
    paint: 'orange',
    trim: 'steel',
    badge: [disc(0, 0, 20, 'blue'), plate('M15,0 L-11,-11 L-5,0 L-11,11Z', 'white')],
  },
  derelict: {
    skin: 'olive',
    paint: 'rust',
    trim: 'steel',
    badge: plate('M-20,-6 L-8,-18 L2,-9 L17,-14 L13,2 L20,13 L2,11 L-9,19 L-10,5Z', 'dark'),
  },
};

function armour(material: Material): Cutout {
  return weathered(
    { x: -4, y: -32, width: 128, height: 42 },
    block(6, -6, 108, 11, 'steel'),
    plate('M1,0 L3,-21 L8,-26 L112,-26 L117,-21 L119,0Z', material),
    vents(20, -17, 6, 9),
    rivets(76, -12, 4, 8),
  );
}

function skinPlate(material: Material, detail: Markup): Cutout {
  return unfinished(
    { x: -2, y: -2, width: 84, height: 46 },
    rounded(1, 1, 78, 38, material),
    detail,
    fill(rectangle(1, 1, 78, 38, 4), '#0a0a24', 0.28),
  );
}

function fin({ skin, paint, trim }: Paintwork): Cutout {
  return weathered(
    { x: -140, y: -112, width: 400, height: 230 },
    plate('M250,0 L120,-62 L-60,-84 L-70,-40 L-20,40 L10,110 L60,20Z', skin),
    plate('M170,-38 L110,-78 L-132,-104 L-88,-56 L60,-42Z', paint),
    plate('M-74,-44 L40,-32 L20,-8 L-52,-10Z', trim),
    vents(-10, -74, 9, 15, 6),
    rivets(-40, -26, 6, 11),
  );
}

function battery({ skin, paint }: Paintwork): Cutout {
  return weathered(
    { x: -80, y: -78, width: 250, height: 100 },
    gun(20, -52, 120, 9),
    gun(30, -34, 130, 9),
    plate('M-72,14 L-52,-50 L-28,-68 L30,-68 L56,-46 L56,-22 L30,14Z', skin),
    plate('M-46,-50 L-26,-68 L30,-68 L50,-50Z', paint),
    vents(-26, -44, 8, 12, 6),
  );
}

function prow({ skin, paint, trim, badge }: Paintwork): Cutout {
  return weathered(
    { x: -50, y: -140, width: 250, height: 280 },
    plate('M-14,-112 L50,-80 L130,0 L50,80 L-14,112 L-30,0Z', skin),
    plate('M58,-30 L192,0 L58,30 L76,0Z', 'steel'),
    platePair('M-42,-134 L20,-116 L96,-56 L164,-5 L84,-14 L40,-68 L-20,-96Z', paint),
    platePair('M40,-68 L84,-14 L164,-5 L70,-4 L30,-54Z', trim),
    rivets(-6, -106, 5, 13, 8),
    rivets(-6, 106, 5, 13, -8),
    placed({ x: 18 }, badge),
  );
}

function engine({ skin, paint }: Paintwork): Cutout {
  return weathered(
    { x: -ENGINE.length - 6, y: -60, width: ENGINE.length + 20, height: 120 },
    nozzle(-26, 0, ENGINE.mouth, ENGINE.length - 26),
    rounded(-38, -46, 46, 92, skin),
    block(-42, -18, 40, 36, paint),
    vents(-33, -9, 4, 18),
  );
}

function hullPieces(paintwork: Paintwork): Record<string, Cutout> {
  const { skin, paint, trim } = paintwork;
  return {
    ...framesOf({
      skin: [
        skinPlate(skin, vents(16, 15, 7, 10)),
        skinPlate(skin, rivets(10, 8, 6, 12)),
        skinPlate(skin, [rounded(44, 9, 26, 21, trim), seam('M34,2 v36')]),
      ],
    }),
    armour: armour(paint),
    slope: armour(skin),
    joint: weathered(
      { x: -22, y: -36, width: 44, height: 48 },
      plate('M-10,5 L-15,-23 L-9,-31 L9,-31 L15,-23 L10,5Z', trim),
      dot(0, -14, 3.4, INK),
    ),
    fin: fin(paintwork),
    battery: battery(paintwork),
    prow: prow(paintwork),
    engine: engine(paintwork),
  };
}

export function exteriorTiles(): Record<string, Cutout> {
  const gap = { x: 0, y: 0, width: 2 * TILE, height: TILE };
  return {
    ...framesOf(
      Object.fromEntries(
        Object.entries(PAINTWORK).map(([livery, paintwork]) => [livery, hullPieces(paintwork)]),
      ),
    ),
    innards: unfinished(gap, faded(0.75, innards(gap, 2), tube('M0,26 H80', 5))),
  };
}
