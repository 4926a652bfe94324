import type { Sharp } from 'sharp';
import type { ShipDrawing } from '../../renderer/art/drawing.ts';
import { bareShip, finishedShip } from '../../renderer/art/kit/finish.ts';
import { centredFrame, type Frame } from '../../renderer/art/kit/svg.ts';
import type { Point, ShipPicture } from '../../renderer/art/picture.ts';
import type { Store } from './cache.ts';
import { openLayer, render } from './render.ts';

const DENSITY = 3;
/** Filters cost by the pixel, so bosses and stations are only as dense as the sky behind them. */
const GIANT_DENSITY = 2;
const GIANT_HEIGHT = 300;
const GLOW_MARGIN = 16;
const THUMBNAIL_WIDTH = 320;
/** Enough to keep the lights that stand just off the hull. */
const THUMBNAIL_MARGIN = 6;
/** Room for the largest ship, in layout pixels. */
const DRY_DOCK = centredFrame({ width: 720, height: 720 });

async function measureHull(ship: ShipDrawing): Promise<Frame> {
  const { info } = await openLayer(bareShip(ship, DRY_DOCK), 1)
    .trim({ background: '#0000', lineArt: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { trimOffsetLeft = 0, trimOffsetTop = 0, width, height } = info;
  return { x: DRY_DOCK.x - trimOffsetLeft, y: DRY_DOCK.y - trimOffsetTop, width, height };
}

function thumbnailOf(image: Sharp, hull: Frame, density: number): Sharp {
  const inset = (GLOW_MARGIN - THUMBNAIL_MARGIN) * density;
  const span = (length: number): number => (length + 2 * THUMBNAIL_MARGIN) * density;
  return image
    .clone()
    .extract({ left: inset, top: inset, width: span(hull.width), height: span(hull.height) })
    .resize(THUMBNAIL_WIDTH);
}

/** Renders a ship with its hull in the middle of the picture, and moves its fittings to match. */
export async function bakeShip(ship: ShipDrawing, store: Store): Promise<ShipPicture> {
  const hull = await measureHull(ship);
  const size = { width: hull.width + 2 * GLOW_MARGIN, height: hull.height + 2 * GLOW_MARGIN };
  const frame = { x: hull.x - GLOW_MARGIN, y: hull.y - GLOW_MARGIN, ...size };
  const density = hull.height > GIANT_HEIGHT ? GIANT_DENSITY : DENSITY;
  const image = await render({ ...size, density, paint: () => [finishedShip(ship, frame)] });

  const position = ({ x, y }: Point): Point => ({
    x: x * ship.scale - hull.x - hull.width / 2,
    y: y * ship.scale - hull.y - hull.height / 2,
  });
  const fitted = <Fitting extends Point & { size: number }>(fitting: Fitting): Fitting => ({
    ...fitting,
    ...position(fitting),
    size: fitting.size * ship.scale,
  });
  return {
    ...size,
    thumbnail: await store(thumbnailOf(image, hull, density), 'thumbnail'),
    url: await store(image),
    hull: { width: hull.width, height: hull.height },
    jets: ship.jets.map(fitted),
    muzzles: ship.muzzles.map(position),
    lamps: ship.lamps.map(fitted),
  };
}
