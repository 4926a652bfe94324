import type { Sharp } from 'sharp';
import { describe, expect, it } from 'vitest';
import type { AtlasDrawing } from '../../renderer/art/drawing.ts';
import { unfinished } from '../../renderer/art/kit/finish.ts';
import { rectangle } from '../../renderer/art/kit/paths.ts';
import { paintRaster } from '../../renderer/art/kit/raster.ts';
import { centredFrame, fill } from '../../renderer/art/kit/svg.ts';
import { bakeAtlas } from './atlas.ts';

const room = centredFrame({ width: 100, height: 100 });
const brick = (colour: string) => unfinished(room, fill(rectangle(-5, -20, 20, 10), colour));

async function bake(frames: AtlasDrawing['frames']) {
  let image: Sharp | undefined;
  const atlas = await bakeAtlas({ density: 2, frames }, async (stored) => {
    image = stored;
    return '';
  });
  const coloursOf = async (name: string) => {
    const { x, y, w, h } = atlas.frames[name]!.frame;
    const pixels = await image!.clone().extract({ left: x, top: y, width: w, height: h }).raw().toBuffer();
    return new Set(pixels.toString('hex').match(/.{8}/g));
  };
  return { ...atlas, coloursOf };
}

describe('baking an atlas', () => {
  it('trims a frame and keeps its pivot on the origin of the drawing', async () => {
    const { frames } = await bake({ brick: brick('#f00') });
    expect(frames['brick']).toMatchObject({ frame: { w: 40, h: 20 }, pivot: { x: 0.25, y: 2 } });
  });

  it('stretches a raster over its frame, whatever its own density', async () => {
    const layer = paintRaster(room, 0.5, () => [1, 0, 0, 1]);
    const { frames } = await bake({ cloud: { frame: room, layer } });
    expect(frames['cloud']).toMatchObject({ frame: { w: 200, h: 200 }, pivot: { x: 0.5, y: 0.5 } });
  });

  it('puts each frame where its table says', async () => {
    const { coloursOf } = await bake({ red: brick('#f00'), blue: brick('#00f') });
    expect(await coloursOf('red')).toEqual(new Set(['ff0000ff']));
    expect(await coloursOf('blue')).toEqual(new Set(['0000ffff']));
  });

  it('places the pieces of a collage from the innermost placement outwards', async () => {
    const pieces = [{ cutout: brick('#f00'), placements: [{ degrees: 90 }, { x: 5, y: 20 }] }];
    const { frames } = await bake({ turned: { frame: room, pieces } });
    expect(frames['turned']).toMatchObject({
      frame: { w: 20, h: 40 },
      pivot: { x: 1, y: expect.closeTo(0) },
    });
  });
});
