import type { Rect } from '../../../shared/core/geometry.ts';
import { Random } from '../../../shared/core/random.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
/** Composes the baked tiles into one picture of everything on a deck that never moves. */
import type { Atlas, Jet, Size } from '../picture.ts';
import { Brush, createContext, type TileSet } from './brush.ts';
import { paintHull } from './hull.ts';
import { paintLight } from './lighting.ts';
import type { Livery } from './livery.ts';
import { outlineOf } from './outline.ts';
import { paintRooms, STENCIL_FONT } from './rooms.ts';

export interface PaintedDeck {
  canvas: HTMLCanvasElement;
  /** Where the canvas goes, in layout pixels from the top left of the plan. */
  bounds: Rect;
  /** The mouths of the engines, whose plumes stream to the left. */
  jets: Jet[];
}

/** The longest side of a texture that any GPU of the last decade takes, and a cap on memory. */
const LONGEST_SIDE = 8192;
const MOST_PIXELS = 24_000_000;
/** At a scale in tenths, the edges of tiles fall between pixels and leave no seams. */
const SCALE_STEPS = 10;

export async function loadTileSet(atlas: Atlas): Promise<TileSet> {
  const file = Object.assign(new Image(), { src: atlas.url });
  await Promise.all([file.decode(), document.fonts.load(STENCIL_FONT)]);
  return { atlas, image: await createImageBitmap(file) };
}

function usableScale(wanted: number, { width, height }: Size): number {
  const largest = Math.min(LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  return Math.max(1, Math.floor(Math.min(wanted, largest) * SCALE_STEPS)) / SCALE_STEPS;
}

/** `scale` is the canvas pixels wanted for each layout pixel. A very large deck gets fewer. */
export function paintDeck(tiles: TileSet, plan: DeckPlan, livery: Livery, scale: number): PaintedDeck {
  const outline = outlineOf(plan);
  const { bounds, jets } = outline;
  const density = usableScale(scale, bounds);
  const context = createContext({
    width: Math.round(bounds.width * density),
    height: Math.round(bounds.height * density),
  });
  context.scale(density, density);
  context.translate(-bounds.x, -bounds.y);

  const brush = new Brush(context, tiles, Random.seeded(plan.rows.join(''), 'paint'));
  paintHull(brush, plan, outline, livery);
  paintRooms(brush, plan, livery);
  paintLight(brush, plan, livery);
  return { canvas: context.canvas, bounds, jets };
}
