/** Small solid things, finished as ships are. */
import type { Drawing } from '../drawing.ts';
import { finishedShip } from '../kit/finish.ts';
import { vents } from '../kit/machinery.ts';
import type { Material } from '../kit/materials.ts';
import { block, plate, platePair, seam } from '../kit/plates.ts';
import { centredFrame, clipped, type Markup, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import type { Size } from '../picture.ts';

function solid(size: Size, body: Markup, lights: Markup): Drawing {
  return {
    ...size,
    density: 4,
    paint: () => [finishedShip({ scale: 0.6, body, lights }, centredFrame(size))],
  };
}

export const missile = solid(
  { width: 32, height: 16 },
  [
    platePair('M-8,-3 L-18,-10 L-23,-10 L-19,-3Z', 'orange'),
    block(-23, -3, 6, 6, 'steel'),
    block(-19, -4.5, 31, 9, 'white'),
    plate('M10,-4.5 Q19,-4 25,0 Q19,4 10,4.5Z', 'orange'),
  ],
  [],
);

/** A piece of hull, whose outline is a torn edge that still glows followed by a clean one. */
function shard(torn: string, clean: string, material: Material): Drawing {
  const outline = `${torn} ${clean}Z`;
  const markings = clipped(outline, seam('M-20,6 L20,3 M5,-20 L8,20'), vents(-7, -4, 3, 6));
  return solid(
    { width: 32, height: 32 },
    [plate(outline, material), markings],
    stroke(torn, PALETTE.plasma, 0.9),
  );
}

export const debris: Drawing[] = [
  shard('M14,-12 L8,-5 L16,0 L9,5 L12,12', 'L-15,10 L-12,-9', 'steel'),
  shard('M-14,12 L-6,7 L-1,14 L5,6 L15,9', 'L-4,-17', 'obsidian'),
  shard('M-18,-3 L-9,-8 L-4,-4 L4,-10 L9,-5 L18,-7', 'L14,7 L-16,8', 'bone'),
  shard('M-4,-15 L2,-7 L10,-8 L8,1 L15,8', 'L-2,14 L-14,4', 'steel'),
];
