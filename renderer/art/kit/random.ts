import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { createNoise2D } from 'simplex-noise';

/** Numbers from 0 up to 1 that repeat for a seed, so that every bake is the same. */
export function seededRandom(seed: number): () => number {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

/** Cloudy noise that stays near 0.5, with features about one unit across. */
export type Clouds = (x: number, y: number, octaves: number) => number;

export function seededClouds(seed: number): Clouds {
  const noise = createNoise2D(seededRandom(seed));
  return (x, y, octaves) => {
    let sum = 0.5;
    for (let octave = 0, strength = 0.23, scale = 0.5; octave < octaves; octave++) {
      sum += strength * noise(x * scale + octave * 17, y * scale);
      strength *= 0.52;
      scale *= 2.03;
    }
    return sum;
  };
}
