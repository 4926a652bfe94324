export interface Strike {
  /** On the context's clock. */
  readonly time: number;
  readonly rate: number;
  readonly gain: number;
  readonly pan: number;
}

/** After this many time constants a fade is 60 dB down. */
const FADED = 7;

/** One playing of one sample. */
export class Voice {
  readonly #source: AudioBufferSourceNode;
  readonly #level: GainNode;

  constructor(output: AudioNode, buffer: AudioBuffer, { time, rate, gain, pan }: Strike) {
    const { context } = output;
    const panner = new StereoPannerNode(context, { pan });
    this.#source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    this.#level = new GainNode(context, { gain });
    this.#source.connect(this.#level).connect(panner).connect(output);
    this.#source.onended = () => panner.disconnect();
    this.#source.start(time);
  }

  release(time: number, seconds: number): void {
    this.#level.gain.setTargetAtTime(0, time, seconds / 3);
    this.#source.stop(time + (FADED * seconds) / 3);
  }
}
