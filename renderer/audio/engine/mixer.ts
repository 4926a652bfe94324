import type { Settings } from '../../../shared/save/settings.ts';
import { Filter } from '../synth/filter.ts';
import { whiteNoise } from '../synth/oscillator.ts';
import { SAMPLE_RATE } from '../synth/patch.ts';
import { bufferOf } from './bank.ts';

export type Volumes = Pick<Settings, 'masterVolume' | 'musicVolume' | 'effectsVolume'>;

const HALL = { seconds: 1.8, hz: 2800, music: 0.9, effects: 0.3 } as const;
/** Keeps the music under the effects when their sliders are level. */
const MUSIC_TRIM = 0.35;
const LIMITER = { threshold: -9, knee: 6, ratio: 20, attack: 0.002, release: 0.2 } as const;
const CEILING = { knee: 0.7, top: 0.98, points: 1025 } as const;
/** In seconds. A sudden change of volume would click. */
const GLIDE = 0.015;

/** Dark noise that dies away, different in each ear. */
function hallResponse(): AudioBuffer {
  const length = HALL.seconds * SAMPLE_RATE;
  const ears = [whiteNoise(1), whiteNoise(2)].map((hiss) =>
    new Float32Array(length).map((_, index) => hiss() * (1 - index / length) ** 4),
  );
  return bufferOf(...ears.map((ear) => new Filter('low').tune(HALL.hz).over(ear)));
}

/** Straight up to the knee, and then rounded, for whatever is too quick for the limiter. */
function ceilingCurve(): Float32Array<ArrayBuffer> {
  const { knee, top, points } = CEILING;
  return Float32Array.from({ length: points }, (_, index) => {
    const input = (2 * index) / (points - 1) - 1;
    const over = Math.abs(input) - knee;
    return over <= 0 ? input : Math.sign(input) * (knee + (top - knee) * Math.tanh(over / (top - knee)));
  });
}

/** Two buses, each with a send to one hall, then a limiter and the master volume. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly #master: GainNode;

  /** It is silent until it has been given its volumes. */
  constructor(context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const hall = new ConvolverNode(context, { buffer: hallResponse() });
    const bus = (send: number): GainNode => {
      const node = new GainNode(context, { gain: 0 });
      node.connect(limiter);
      node.connect(new GainNode(context, { gain: send })).connect(hall);
      return node;
    };
    this.music = bus(HALL.music);
    this.effects = bus(HALL.effects);
    this.#master = new GainNode(context, { gain: 0 });
    hall
      .connect(limiter)
      .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
      .connect(this.#master)
      .connect(context.destination);
  }

  setVolumes({ masterVolume, musicVolume, effectsVolume }: Volumes): void {
    // Squared, so that a slider's steps sound about even.
    const set = ({ gain, context }: GainNode, percent: number, trim = 1): void =>
      void gain.setTargetAtTime(trim * (percent / 100) ** 2, context.currentTime, GLIDE);
    set(this.#master, masterVolume);
    set(this.music, musicVolume, MUSIC_TRIM);
    set(this.effects, effectsVolume);
  }
}
