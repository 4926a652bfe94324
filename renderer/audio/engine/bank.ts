import { SAMPLE_RATE } from '../synth/patch.ts';
import type { Samples } from './samples.ts';

export function bufferOf(...channels: Float32Array<ArrayBuffer>[]): AudioBuffer {
  const length = Math.max(...channels.map((channel) => channel.length));
  const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: SAMPLE_RATE });
  for (const [index, channel] of channels.entries()) buffer.copyToChannel(channel, index);
  return buffer;
}

/** Every sample, ready to play. */
export class Bank {
  readonly #buffers: ReadonlyMap<string, AudioBuffer>;

  constructor(samples: Samples) {
    this.#buffers = new Map(samples.entries().map(([name, sample]) => [name, bufferOf(sample)]));
  }

  get(name: string): AudioBuffer {
    const buffer = this.#buffers.get(name);
    if (!buffer) throw new Error(`There is no sample called ${name}.`);
    return buffer;
  }
}
