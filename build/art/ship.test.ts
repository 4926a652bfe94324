import { describe, expect, it } from 'vitest';
import type { ShipDrawing } from '../../renderer/art/drawing.ts';
import { rectangle } from '../../renderer/art/kit/paths.ts';
import { block } from '../../renderer/art/kit/plates.ts';
import { fill } from '../../renderer/art/kit/svg.ts';
import { bakeShip } from './ship.ts';

const offCentreBrick: ShipDrawing = {
  scale: 0.5,
  body: fill(rectangle(20, -100, 200, 80), '#fff'),
  lights: [],
  jets: [{ x: 20, y: -60, size: 30 }],
  muzzles: [{ x: 220, y: -100 }],
  lamps: [],
};

const discard = async () => '';

describe('baking a ship', () => {
  it('measures the hull and gives the fittings from its centre, wherever it was drawn', async () => {
    expect(await bakeShip(offCentreBrick, discard)).toMatchObject({
      hull: { width: 100, height: 40 },
      jets: [{ x: -50, y: 0, size: 15 }],
      muzzles: [{ x: 50, y: -20 }],
    });
  });

  it('leaves shadows and lights out of the hull', async () => {
    const lights = fill(rectangle(-20, -20, 140, 80), '#fff');
    const { hull } = await bakeShip(
      { ...offCentreBrick, scale: 1, body: block(0, 0, 100, 40, 'steel'), lights },
      discard,
    );
    // The plate's outline reaches into one more pixel on each side.
    expect(hull).toEqual({ width: 102, height: 42 });
  });
});
