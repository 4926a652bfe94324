import { batch, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { BattleView } from '../../../shared/battle/view/types.ts';
import type { Frame } from '../../../shared/battle/watched-battle.ts';
import { BREATH_MS, holdOf } from './beats.ts';

/** Something that shows events as they are played. None of them can hold playback up. */
export interface Audience {
  show(frame: Frame): void;
  /** The view has jumped ahead or back: drop whatever is in the air. */
  cut(): void;
}

/** Plays out, at a watchable pace, events that the rules have already settled. */
export class Playback {
  /** The view of the last event played. */
  readonly view: Signal<BattleView>;
  readonly isPlaying = signal(false);
  /** Frames that have been queued and not yet shown. */
  readonly backlog = signal<readonly Frame[]>([]);
  readonly #speed: ReadonlySignal<number>;
  readonly #audiences = new Set<Audience>();
  #finalView: BattleView;
  #timer: number | undefined;

  constructor(view: BattleView, speed: ReadonlySignal<number>) {
    this.view = signal(view);
    this.#finalView = view;
    this.#speed = speed;
  }

  /** Gives the function that dismisses it. */
  admit(audience: Audience): () => void {
    this.#audiences.add(audience);
    return () => this.#audiences.delete(audience);
  }

  /** Queues frames that lead to `finalView`. */
  play(frames: readonly Frame[], finalView: BattleView): void {
    this.#finalView = finalView;
    this.backlog.value = [...this.backlog.value, ...frames];
    if (this.#speed.value === Infinity) this.skip();
    else if (!this.isPlaying.value) this.#advance();
  }

  /** Shows the last view at once. */
  skip(): void {
    clearTimeout(this.#timer);
    this.#finish();
    for (const audience of this.#audiences) audience.cut();
  }

  #finish(): void {
    batch(() => {
      this.backlog.value = [];
      this.isPlaying.value = false;
      this.view.value = this.#finalView;
    });
  }

  #advance(): void {
    const [frame, ...rest] = this.backlog.value;
    if (!frame) return this.#finish();
    batch(() => {
      this.backlog.value = rest;
      this.isPlaying.value = true;
      this.view.value = frame.view;
    });
    for (const audience of this.#audiences) audience.show(frame);
    const upcoming = rest[0]?.event.type;
    const hold = holdOf(frame.event) + (upcoming === 'ability' || upcoming === 'turn' ? BREATH_MS : 0);
    if (hold === 0) this.#advance();
    else this.#timer = window.setTimeout(() => this.#advance(), hold / this.#speed.value);
  }
}
