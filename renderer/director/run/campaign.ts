import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { RunSetup } from '../../../shared/run/embark.ts';
import type { RunContent } from '../../../shared/run/model/content.ts';
import { credit, type Achievement, type Profile } from '../../../shared/run/profile.ts';
import { Run } from '../../../shared/run/run.ts';
import { NEW_PROFILE, type RunSave } from '../../../shared/save/run.ts';
import type { SaveSlot } from '../save-slot.ts';
import type { Screen } from '../screen.ts';
import { inventSeed } from '../seeds.ts';
import { RunDirector } from './director.ts';

interface CampaignParts {
  readonly content: RunContent;
  readonly achievements: readonly Achievement[];
  readonly runSlot: SaveSlot<RunSave>;
  readonly profileSlot: SaveSlot<Profile>;
  readonly saved: RunSave | undefined;
  readonly profile: Profile | undefined;
  readonly screen: Signal<Screen>;
  readonly speed: ReadonlySignal<number>;
}

/** The player's runs: the one in progress, and the profile that finished ones are credited to. */
export class Campaign {
  readonly content: RunContent;
  readonly achievements: readonly Achievement[];
  readonly profile: Signal<Profile>;
  /** Those that the latest run earned for the first time. */
  readonly newlyEarned = signal<readonly Achievement[]>([]);
  /** The run that Continue would resume, and when it was last played. */
  readonly inProgress = computed(() => {
    const saved = this.#saved.value;
    return saved && !saved.isClosed ? { run: this.#restore(saved), savedAt: saved.savedAt } : undefined;
  });
  readonly #parts: CampaignParts;
  readonly #saved: Signal<RunSave | undefined>;

  constructor(parts: CampaignParts) {
    this.#parts = parts;
    this.#saved = signal(parts.saved);
    this.content = parts.content;
    this.achievements = parts.achievements;
    this.profile = signal(parts.profile ?? NEW_PROFILE);
    // The process may have died between saving a run's end and crediting it.
    if (parts.saved) void this.#credit(parts.saved);
  }

  /** Starts a run, and gives up any that is in progress. A blank seed gets a new one. */
  async start(setup: Omit<RunSetup, 'id'>): Promise<void> {
    const seed = setup.seed.trim() || inventSeed();
    const run = new Run(this.content).start({ ...setup, seed, id: crypto.randomUUID() });
    const [old, oldRun] = [this.#saved.value, this.inProgress.value?.run];
    if (old && oldRun?.command({ type: 'abandon' }).accepted) {
      await this.#save({ ...old, run: oldRun.snapshot(), isClosed: true });
    }
    void this.#save({ seed, savedAt: 0, run: run.snapshot(), battle: null, deck: null, isClosed: false });
    this.newlyEarned.value = [];
    this.resume();
  }

  resume(): void {
    const { content, screen, speed } = this.#parts;
    const saved = this.#saved.value;
    if (saved)
      new RunDirector({ content, saved, screen, speed, save: (state) => this.#save(state) }).carryOn();
  }

  async flush(): Promise<void> {
    await Promise.all([this.#parts.runSlot.flush(), this.#parts.profileSlot.flush()]);
  }

  #restore(saved: RunSave): Run {
    return new Run(this.content).restore(saved.run);
  }

  /** The run's end is written before the profile, and crediting is safe to repeat, so it happens exactly once. */
  async #save(state: RunSave): Promise<void> {
    const saved = { ...state, savedAt: Date.now() };
    this.#saved.value = saved;
    await this.#parts.runSlot.save(saved);
    await this.#credit(saved);
  }

  async #credit(saved: RunSave): Promise<void> {
    const run = this.#restore(saved);
    const before = this.profile.value;
    const after = run.record ? credit(before, run.record, run.met, this.achievements) : before;
    if (after === before) return;
    const isNew = ({ key }: Achievement): boolean =>
      after.achievements.includes(key) && !before.achievements.includes(key);
    this.newlyEarned.value = this.achievements.filter(isNew);
    this.profile.value = after;
    await this.#parts.profileSlot.save(after);
  }
}
