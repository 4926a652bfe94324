import type { RunDirector } from '../../director/run/director.ts';
import type { StageScene, StageServices } from '../scene.ts';
import { TableauScene } from '../tableau.ts';

/** What is behind the map, or the scene that is on show. */
export function runScene(services: StageServices, voyage: RunDirector): StageScene {
  return new TableauScene(services, { sky: voyage.view.value.sector.key, tilt: 0, poses: [] });
}
