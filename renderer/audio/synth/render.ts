import { Filter } from './filter.ts';
import { gainOf, loudnessOf, peakOf } from './loudness.ts';
import { oscillate, sine, whiteNoise } from './oscillator.ts';
import { LEVELS, SAMPLE_RATE, type Layer, type Patch, type Sweep } from './patch.ts';

/** The shortest attack that does not click. */
const ATTACK = 0.004;
/** Pitch, filter and tremolo are worked out once in this many samples. */
const BLOCK = 16;
const AUDIBLE_HZ = { lowest: 35, highest: 6500 } as const;
/** Samples left for the last filters to ring out in. */
const TAIL = SAMPLE_RATE / 25;
const HIGHEST_PEAK = 0.9;

function lengthOf({ attack = ATTACK, hold = 0, decay }: Layer): number {
  return Math.floor((attack + hold + decay) * SAMPLE_RATE);
}

function startOf({ at = 0 }: Layer): number {
  return Math.floor(at * SAMPLE_RATE);
}

function along(sweep: Sweep, progress: number): number {
  return typeof sweep === 'number' ? sweep : sweep[0] * (sweep[1] / sweep[0]) ** progress;
}

/** It starts and ends at nothing, and flat. */
function envelope(time: number, attack: number, hold: number, decay: number): number {
  const risen = time / attack;
  if (risen < 1) return risen * risen * (3 - 2 * risen);
  const left = Math.min(1, 1 - (time - attack - hold) / decay);
  return left * left * left;
}

function addLayer(mix: Float32Array, layer: Layer, seed: number): void {
  const { wave, hz, attack = ATTACK, hold = 0, decay, gain = 1, filter, ring, vibrato, tremolo } = layer;
  const [start, length] = [startOf(layer), lengthOf(layer)];
  const hiss = whiteNoise(seed);
  const shaper = filter && new Filter(filter.pass, filter.q);
  let turns = 0;
  let step = 0;
  let level = gain;
  for (let index = 0; index < length; index++) {
    const time = index / SAMPLE_RATE;
    if (index % BLOCK === 0) {
      step = along(hz, index / length) / SAMPLE_RATE;
      if (vibrato) step *= 1 + vibrato.depth * sine(vibrato.hz * time);
      if (tremolo) level = gain * (1 - tremolo.depth * sine((tremolo.hz * time) / 2) ** 2);
      if (filter) shaper?.tune(along(filter.hz, index / length));
    }
    const swell = envelope(time, attack, hold, decay);
    const phase = turns - Math.floor(turns) + (ring ? ring.depth * swell * sine(turns * ring.ratio) : 0);
    const raw = wave === 'noise' ? hiss() : oscillate(wave, phase, step);
    mix[start + index] = (mix[start + index] ?? 0) + (shaper ? shaper.next(raw) : raw) * swell * level;
    turns += step;
  }
}

/** The patch as mono samples, at its level. It comes out the same every time. */
export function render({ level, layers }: Patch): Float32Array<ArrayBuffer> {
  const mix = new Float32Array(Math.max(...layers.map((layer) => startOf(layer) + lengthOf(layer))) + TAIL);
  for (const [index, layer] of layers.entries()) addLayer(mix, layer, mix.length + index);
  const softened = new Filter('low').tune(AUDIBLE_HZ.highest).over(mix);
  const samples = new Filter('high').tune(AUDIBLE_HZ.lowest).over(softened);
  const gain = Math.min(gainOf(LEVELS[level] - loudnessOf(samples)), HIGHEST_PEAK / peakOf(samples));
  for (let index = 0; index < samples.length; index++) samples[index] = (samples[index] ?? 0) * gain;
  return samples;
}
