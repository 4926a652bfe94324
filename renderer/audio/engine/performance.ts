import type { Random } from '../../../shared/core/random.ts';
import { compose, presenceOf, type ScoredNote } from '../music/compose.ts';
import { INSTRUMENTS, sampleFor } from '../music/instruments.ts';
import { BEATS_IN_A_BAR } from '../music/notation.ts';
import type { Piece } from '../music/piece.ts';
import type { Bank } from './bank.ts';
import { Voice } from './voice.ts';

/** Time constants, in seconds. */
const FADE = { in: 0.5, out: 0.45 } as const;
const GONE_AFTER_MS = 4000;
/** The music is quick to take fright and slow to settle. */
const EASING_PER_BAR = 0.1;

/** One piece being played, a bar at a time, from its fade in to its fade out. */
export class Performance {
  readonly #bank: Bank;
  readonly #bars: Generator<ScoredNote[], never>;
  readonly #fader: GainNode;
  readonly #beatSeconds: number;
  #nextBar = 0;
  #danger = 0;

  constructor(output: AudioNode, bank: Bank, piece: Piece, random: Random) {
    this.#bank = bank;
    this.#bars = compose(piece, random);
    this.#beatSeconds = 60 / piece.beatsPerMinute;
    this.#fader = new GainNode(output.context, { gain: 0 });
    this.#fader.gain.setTargetAtTime(1, output.context.currentTime, FADE.in);
    this.#fader.connect(output);
  }

  /** Schedules every bar that starts in the next so many seconds. Time that was missed is not made up. */
  playAhead(seconds: number, danger: number): void {
    const now = this.#fader.context.currentTime;
    this.#nextBar = Math.max(this.#nextBar, now);
    while (this.#nextBar < now + seconds) {
      this.#danger = Math.max(danger, this.#danger - EASING_PER_BAR);
      for (const note of this.#bars.next().value) this.#play(note);
      this.#nextBar += BEATS_IN_A_BAR * this.#beatSeconds;
    }
  }

  fadeOut(): void {
    this.#fader.gain.setTargetAtTime(0, this.#fader.context.currentTime, FADE.out);
    setTimeout(() => this.#fader.disconnect(), GONE_AFTER_MS);
  }

  #play(note: ScoredNote): void {
    const gain = note.gain * presenceOf(note.part, this.#danger);
    if (gain === 0) return;
    const { pan, release } = INSTRUMENTS[note.instrument];
    const { name, rate } = sampleFor(note.instrument, note.pitch);
    const time = this.#nextBar + note.beat * this.#beatSeconds;
    const voice = new Voice(this.#fader, this.#bank.get(name), { time, rate, gain, pan });
    if (release) voice.release(time + note.beats * this.#beatSeconds, release);
  }
}
