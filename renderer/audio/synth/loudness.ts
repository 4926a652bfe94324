import { Filter } from './filter.ts';
import { SAMPLE_RATE } from './patch.ts';

/** About as long as the ear takes to judge a sound. */
const WINDOW = SAMPLE_RATE / 10;
/** The ear, like a laptop's speaker, makes little of what lies below this. */
const RUMBLE_HZ = 120;

export function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  return peak;
}

/** The level of its loudest tenth of a second, in decibels below full scale. */
export function loudnessOf(samples: Float32Array): number {
  const heard = new Filter('high').tune(RUMBLE_HZ).over(samples);
  let energy = 0;
  let most = 0;
  for (let index = 0; index < heard.length; index++) {
    energy += (heard[index] ?? 0) ** 2;
    if (index >= WINDOW) energy -= (heard[index - WINDOW] ?? 0) ** 2;
    most = Math.max(most, energy);
  }
  return 10 * Math.log10(most / WINDOW);
}
