import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import { Brush, createContext } from './brush.ts';
import { lightsOf, wallLamps } from './lamps.ts';
import { LightMap } from './light-map.ts';
import { FINISHES, type Livery } from './livery.ts';
import { doorwayOf, interiorOf, TILE } from './metrics.ts';

function developedLight(plan: DeckPlan, livery: Livery): CanvasImageSource {
  const map = new LightMap(plan);
  for (const light of lightsOf(plan)) map.add(light);
  const context = createContext(map);
  context.putImageData(new ImageData(map.develop(FINISHES[livery].power), map.width), 0, 0);
  return context.canvas;
}

/** Lights the rooms that have been painted. The caps of the walls are above the lamps, and stay as they are. */
export function paintLight(brush: Brush, plan: DeckPlan, livery: Livery): void {
  const light = developedLight(plan, livery);
  const lit = new Path2D();
  for (const { x, y, width, height } of [...plan.rooms.map(interiorOf), ...plan.doors.map(doorwayOf)]) {
    lit.rect(x, y, width, height);
  }
  brush.within(lit, () => {
    brush.context.globalCompositeOperation = 'hard-light';
    brush.context.drawImage(light, 0, 0, plan.width * TILE, plan.height * TILE);
  });
  for (const lamp of wallLamps(plan)) brush.stamp('lamp', lamp);
}
