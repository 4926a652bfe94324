import { SAMPLE_RATE, type Pass } from './patch.ts';

/** A two-pole state-variable filter, which stays stable however fast it is swept. */
export class Filter {
  readonly #pass: Pass;
  readonly #damping: number;
  #slope = 0;
  #scale = 0;
  #band = 0;
  #low = 0;

  constructor(pass: Pass, q = Math.SQRT1_2) {
    this.#pass = pass;
    this.#damping = 1 / q;
  }

  tune(hz: number): this {
    this.#slope = Math.tan((Math.PI * hz) / SAMPLE_RATE);
    this.#scale = 1 / (1 + this.#slope * (this.#slope + this.#damping));
    return this;
  }

  next(input: number): number {
    const band = this.#scale * (this.#band + this.#slope * (input - this.#low));
    const low = this.#low + this.#slope * band;
    this.#band = 2 * band - this.#band;
    this.#low = 2 * low - this.#low;
    if (this.#pass === 'low') return low;
    return this.#pass === 'band' ? band : input - this.#damping * band - low;
  }

  /** Gives a filtered copy. */
  over(samples: Float32Array): Float32Array<ArrayBuffer> {
    const filtered = new Float32Array(samples.length);
    for (let index = 0; index < samples.length; index++) filtered[index] = this.next(samples[index] ?? 0);
    return filtered;
  }
}
