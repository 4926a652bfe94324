import type { Cue, Speaker } from '../cues/cue.ts';
import { EFFECTS } from '../effects/index.ts';
import type { Bank } from './bank.ts';
import { roomFor, type Span } from './crowd.ts';
import { Voice } from './voice.ts';

/** How far a repeat may stray. A tuned effect strays too little to leave the key. */
const STRAY = { tunedRate: 0.005, rate: 0.05, gain: 0.12 } as const;
const CUT_SECONDS = 0.04;

function strayed(most: number): number {
  return 1 + most * (2 * Math.random() - 1);
}

function isTuned({ effect }: Cue): boolean {
  return EFFECTS[effect].layers.some(({ wave, hz }) => wave !== 'noise' && typeof hz === 'number');
}

/** Plays effects, each a little differently, and drops those for which there is no room. */
export class EffectPlayer implements Speaker {
  readonly #output: AudioNode;
  readonly #bank: Bank;
  #playing: (Span & { readonly voice: Voice; readonly owner: object | undefined })[] = [];

  constructor(output: AudioNode, bank: Bank) {
    this.#output = output;
    this.#bank = bank;
  }

  play(cues: readonly Cue[], owner?: object): void {
    // The clock stands still while the page is hidden, so these would all sound on its return.
    if (document.hidden) return;
    for (const cue of cues) this.#start(cue, owner);
  }

  cut(owner?: object): void {
    const now = this.#output.context.currentTime;
    const doomed = this.#playing.filter((each) => owner === undefined || each.owner === owner);
    for (const { voice } of doomed) voice.release(now, CUT_SECONDS);
    this.#playing = this.#playing.filter((each) => !doomed.includes(each));
  }

  #start(cue: Cue, owner: object | undefined): void {
    const { effect, delay = 0, pan = 0 } = cue;
    const now = this.#output.context.currentTime;
    const start = now + delay;
    const gain = roomFor({ effect, start }, this.#playing) * (cue.gain ?? 1) * strayed(STRAY.gain);
    if (gain === 0) return;
    const buffer = this.#bank.get(effect);
    const rate = (cue.rate ?? 1) * strayed(isTuned(cue) ? STRAY.tunedRate : STRAY.rate);
    const voice = new Voice(this.#output, buffer, { time: start, rate, gain, pan });
    this.#playing = this.#playing.filter(({ end }) => end > now);
    this.#playing.push({ effect, start, end: start + buffer.duration / rate, voice, owner });
  }
}
