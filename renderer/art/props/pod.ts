/** A boarding pod clamped to the hull, drawn around the wall tile that it has cut through. */
import type { Cutout } from '../drawing.ts';
import { inked } from '../kit/finish.ts';
import { innards, nozzle, vents } from '../kit/machinery.ts';
import { LIGHT, type Material } from '../kit/materials.ts';
import { bothSides, rectangle } from '../kit/paths.ts';
import { block, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { fill, type Frame, type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import type { Prop } from './parts/prop.ts';

interface Colours {
  shell: Material;
  paint: Material;
  lamp: string;
  badge: Markup;
}

const ROOM: Frame = { x: -68, y: -156, width: 136, height: 290 };

/** Lying on its side, with its collar at the origin. */
function capsule({ shell, paint }: Colours): Markup {
  return placed(
    { x: -62 },
    [-13, 13].map((y) => nozzle(-46, y, 16, 14)),
    platePair('M-14,-24 L-44,-44 L-56,-42 L-44,-18Z', paint),
    platePair('M14,-24 L36,-50 L60,-46 L66,-34 L54,-39 L41,-39 L30,-20Z', 'steel'),
    block(30, -25, 32, 50, 'dark'),
    innards({ x: 34, y: -22, width: 24, height: 44 }, 4),
    plate('M-48,-20 L-34,-29 L24,-31 L42,-24 L42,24 L24,31 L-34,29 L-48,20Z', shell),
    block(10, -31, 12, 62, paint),
    seam(bothSides('M-38,-19 L8,-21')),
    vents(29, -10, 3, 20),
    block(54, -29, 9, 58, 'steel'),
  );
}

function molten(edge: string): Markup {
  return [stroke(edge, '#ff5a1e', 5.5, 0.9), stroke(edge, '#ffe9b0', 1.8)];
}

function ramp(from: number, length: number): Markup {
  const treads = repeat(
    3,
    (tread) => `M${-18 - tread},${from + (length * (tread + 1)) / 4} h${36 + 2 * tread}`,
  );
  return [plate(`M-18,${from} h36 l5,${length} h-46Z`, 'steel'), seam(treads.join(' '))];
}

const ARCH =
  'M-30,19 L-29,4 L-25,-3 L-26,-12 L-16,-17 L-8,-15 L0,-20 L9,-16 L18,-18 L25,-10 L26,0 L30,6 L29,19';

function docked(colours: Colours): { top: Cutout; bottom: Cutout } {
  const { badge, lamp } = colours;
  const top = [
    placed({ y: -22, degrees: 90 }, capsule(colours)),
    placed({ y: -99 }, badge),
    fill(`${ARCH}Z`, '#0a1836'),
    rounded(-20, -13, 40, 32, 'steel'),
    fill(rectangle(-13, -7, 26, 26), lamp, 0.55),
    ramp(17, 18),
  ];
  const bottom = [ramp(-4, -28), placed({ y: -8, degrees: -90 }, capsule(colours)), placed({ y: 69 }, badge)];
  return {
    top: inked(ROOM, 1.2, top, [stroke('M-13,14 V-7 h26 V14', lamp, 2), molten(ARCH)]),
    bottom: inked(ROOM, 1.2, bottom, [
      stroke('M-14,-10 h28', lamp, 3),
      molten('M-22,-21 l-7,3 l1,5 l-5,5 M22,-21 l6,4 l-1,4 l6,5'),
    ]),
  };
}

export const playerPod: Prop = docked({
  shell: 'white',
  paint: 'orange',
  lamp: LIGHT.cyan,
  badge: [rounded(-13, -15, 26, 30, 'dark'), rounded(-10, -12, 20, 24, 'glass')],
});

export const piratePod: Prop = docked({
  shell: 'obsidian',
  paint: 'red',
  lamp: LIGHT.red,
  badge: skull(0, 0, 28),
});
