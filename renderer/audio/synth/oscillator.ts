import type { Wave } from './patch.ts';

export function sine(turns: number): number {
  return Math.sin(2 * Math.PI * turns);
}

/** Its jump is rounded off over two samples (PolyBLEP), since a sheer one aliases into a whine. */
function saw(phase: number, step: number): number {
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  return phase > 1 - step ? ramp - (1 - (1 - phase) / step) ** 2 : ramp;
}

/** `phase` is from 0 to 1, and `step` is how far it moves in one sample. */
export function oscillate(wave: Wave, phase: number, step: number): number {
  switch (wave) {
    case 'sine':
      return sine(phase);
    case 'triangle':
      return 1 - 4 * Math.abs(phase - 0.5);
    case 'saw':
      return saw(phase, step);
    case 'square':
      return saw(phase, step) - saw((phase + 0.5) % 1, step);
  }
}

/** The same hiss for the same seed. It is a xorshift, because a sample needs speed more than quality. */
export function whiteNoise(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}
