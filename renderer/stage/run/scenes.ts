import { computed } from '@preact/signals';
import type { RunDirector } from '../../director/run/director.ts';
import type { StageScene, StageServices } from '../scene.ts';
import { VoyageScene } from './voyage.ts';

/** One scene does for a whole sector. The stage starts afresh when a signal read here changes, so only that is read. */
export function runScene(services: StageServices, voyage: RunDirector): StageScene {
  return new VoyageScene(services, voyage, computed(() => voyage.view.value.sector.key).value);
}
