import { EFFECTS } from '../effects/index.ts';
import { instrumentPatches } from '../music/instruments.ts';
import { render } from '../synth/render.ts';

export type Samples = Map<string, Float32Array<ArrayBuffer>>;

/** Every effect, and every instrument at each of its roots. */
export function renderSamples(): Samples {
  const patches = [...Object.entries(EFFECTS), ...instrumentPatches()];
  return new Map(patches.map(([name, patch]) => [name, render(patch)]));
}
