import { batch, signal, type Signal } from '@preact/signals';
import type { Point } from '../../../shared/core/geometry.ts';
import { fingerprint } from '../../../shared/core/hash.ts';
import { Deck } from '../../../shared/deck/deck.ts';
import type { DeckResult } from '../../../shared/deck/missions/result.ts';
import type { DeckCommand } from '../../../shared/deck/model/commands.ts';
import type { DeckEvent } from '../../../shared/deck/model/events.ts';
import type { Blow } from '../../../shared/deck/model/keys.ts';
import type { DeckContent } from '../../../shared/deck/model/scope.ts';
import { seconds } from '../../../shared/deck/model/time.ts';
import { Pacer } from '../../../shared/deck/pacer.ts';
import type { ClickView, DeckView } from '../../../shared/deck/view/types.ts';
import type { DeckSave } from '../../../shared/save/deck.ts';
import { Attention } from './attention.ts';
import { Autosave } from './autosave.ts';
import { DeckCamera } from './camera.ts';
import { openingFraming, squadCentre } from './framing.ts';
import { vesselFor, type Vessel } from './looks.ts';
import type { Moment } from './moment.ts';
import { isWitnessed } from './witness.ts';

const SAVE_EVERY = seconds(5);
const HUD_EVERY = seconds(0.1);
/** How much of each frame goes to a fight that is being resolved. */
const RESOLVING_MS = 60;

export interface DeckParts {
  readonly content: DeckContent;
  readonly seed: string;
  readonly sky: string;
  readonly saved: DeckSave;
  /** The result comes with the last save of a fight. */
  readonly save: (state: DeckSave, result: DeckResult | null) => Promise<void>;
}

export type DeckListener = (event: DeckEvent, view: DeckView) => void;

/** Runs a live deck fight: commands in, ticks at a fixed rate, and a save every few seconds. */
export class DeckDirector {
  readonly content: DeckContent;
  readonly seed: string;
  readonly sky: string;
  readonly name: string;
  readonly blow: Blow | null;
  readonly vessel: Vessel;
  readonly camera: DeckCamera;
  readonly attention = new Attention();
  /** Whether there is a squad that could be given orders. */
  readonly isCommanded: boolean;
  /** For whatever moves. It changes on every frame of play. */
  readonly moment: Signal<Moment>;
  /** For the HUD. It changes ten times a second of play, and at once after a command. */
  readonly view: Signal<DeckView>;
  readonly isPaused: Signal<boolean>;
  readonly isFast = signal(false);
  /** The rest of the fight is being played as fast as it can be. */
  readonly isResolving = signal(false);
  /** It is set once the ending is on disk, so that quitting cannot dodge a defeat. */
  readonly result = signal<DeckResult | null>(null);
  readonly #deck: Deck;
  readonly #pacer = new Pacer();
  readonly #autosave: Autosave;
  readonly #listeners = new Set<DeckListener>();
  #events: DeckEvent[] = [];

  constructor({ content, seed, sky, saved, save }: DeckParts) {
    const deck = Deck.restore(content, saved.snapshot, (event) => this.#events.push(event));
    const view = deck.view();
    const { mission } = view.objective;
    this.content = content;
    this.seed = seed;
    this.sky = sky;
    this.name = saved.name;
    this.blow = saved.blow;
    this.vessel = vesselFor(deck.plan, mission, saved.blow);
    this.camera = new DeckCamera(deck.plan, openingFraming(deck.plan, view));
    this.isCommanded = mission !== 'peace' && view.squad.length > 0;
    this.moment = signal({ view, blend: 1 });
    this.view = signal(view);
    this.isPaused = signal(mission !== 'peace');
    this.result.value = deck.result();
    this.#deck = deck;
    this.#autosave = new Autosave(() => save({ ...saved, snapshot: deck.snapshot() }, deck.result()));
    if (this.isCommanded) this.attention.selected.value = view.squad.map(({ unit }) => unit.id);
  }

  get isRunning(): boolean {
    return !this.isPaused.value && this.view.value.outcome === null;
  }

  /** Two fights that went the same way, on any two machines, have the same one. */
  get fingerprint(): string {
    return fingerprint(this.#deck.snapshot().world);
  }

  /** Gives the function that stops it. */
  listen(listener: DeckListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Gives the reason if the rules refuse it. */
  command(command: DeckCommand): string | undefined {
    const verdict = this.#deck.command(command);
    if (!verdict.accepted) return verdict.reason;
    if (this.isPaused.value) this.#autosave.soon();
    this.#publish(true);
    return undefined;
  }

  refusal(command: DeckCommand): string | undefined {
    return this.#deck.refusal(command);
  }

  /** What a right-click there would have the selected officers do. */
  click(point: Point, queue: boolean): ClickView {
    return this.#deck.click(this.attention.selected.value, point, queue);
  }

  /** Also brings the save up to date, so that the screen can be left. */
  pause(): void {
    const wasRunning = this.isRunning;
    batch(() => {
      this.isPaused.value = true;
      this.isResolving.value = false;
      this.view.value = this.moment.value.view;
    });
    if (wasRunning || this.#autosave.isWaiting) void this.#autosave.now();
  }

  resume(): void {
    this.isPaused.value = false;
  }

  togglePause(): void {
    if (this.isPaused.value) this.resume();
    else this.pause();
  }

  toggleSpeed(): void {
    this.isFast.value = !this.isFast.value;
  }

  /** Hands the fight to the officers' own AI, and plays it to its end unwatched. */
  resolve(): void {
    if (!this.view.value.autopilot) this.command({ type: 'autopilot', on: true });
    this.isResolving.value = true;
    this.resume();
  }

  /** Moves the fight and the camera on by one frame. */
  advance(elapsedMs: number): void {
    batch(() => {
      if (this.isRunning) this.#play(elapsedMs);
      this.camera.advance(elapsedMs);
    });
  }

  #play(elapsedMs: number): void {
    const deck = this.#deck;
    const before = deck.now;
    const hasPassed = (period: number): boolean =>
      Math.floor(deck.now / period) > Math.floor(before / period);
    let hasFallen = false;
    if (this.isResolving.value) {
      const deadline = performance.now() + RESOLVING_MS;
      do deck.tick();
      while (deck.outcome === null && performance.now() < deadline);
      this.#events = [];
    } else {
      for (
        let due = this.#pacer.advance(elapsedMs, this.isFast.value ? 2 : 1);
        due > 0 && !hasFallen;
        due--
      ) {
        deck.tick();
        hasFallen = !this.view.value.autopilot && this.#events.some(({ type }) => type === 'downed');
      }
    }
    if (deck.now === before) {
      this.moment.value = { view: this.moment.value.view, blend: this.#pacer.blend };
      return;
    }
    if (hasPassed(SAVE_EVERY)) this.#autosave.soon();
    this.#publish(hasPassed(HUD_EVERY), this.#pacer.blend);
    const centre = this.isCommanded && squadCentre(this.view.value, this.attention.selected.value);
    if (centre && this.view.value.alarm) this.camera.follow(centre);
    if (hasFallen) this.pause();
  }

  #publish(isForHud: boolean, blend = this.moment.value.blend): void {
    const view = this.#deck.view();
    const events = this.#events.filter((event) => isWitnessed(this.#deck.plan, view, event));
    this.#events = [];
    batch(() => {
      this.moment.value = { view, blend };
      if (isForHud || view.outcome) this.view.value = view;
      for (const event of events) for (const listener of this.#listeners) listener(event, view);
    });
    if (view.outcome) void this.#autosave.now().then(() => (this.result.value = this.#deck.result()));
  }
}
