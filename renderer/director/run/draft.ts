import { batch, computed, signal, type Signal } from '@preact/signals';
import { itemAt, toggled } from '../../../shared/core/lists.ts';
import { setupRefusal, STARTING_DRONES, type RunSetup } from '../../../shared/run/embark.ts';
import type { Level } from '../../../shared/run/model/content.ts';
import { dailySeed, isLevelOpen, lockOn } from '../../../shared/run/profile.ts';
import { inventSeed } from '../seeds.ts';
import type { Campaign } from './campaign.ts';

const DEFAULT_LEVEL = 'normal';

/** The choices on the New run screen. Anything can be looked at, but only what is unlocked can be launched. */
export class RunDraft {
  readonly difficulties: readonly Level[];
  /** The levels above them, which have to be won one by one. */
  readonly ladder: readonly Level[];
  readonly rocket: Signal<string>;
  readonly drones = signal<readonly string[]>([]);
  readonly level: Signal<Level>;
  readonly seed = signal(inventSeed());
  readonly setup = computed((): Omit<RunSetup, 'id'> => ({
    seed: this.seed.value,
    level: this.level.value.key,
    rocket: this.rocket.value,
    drones: this.drones.value,
  }));
  readonly refusal = computed(
    () =>
      this.lockOn(this.rocket.value) ??
      this.levelLock(this.level.value) ??
      setupRefusal(this.#campaign.content, { ...this.setup.value, id: '' }),
  );
  readonly #campaign: Campaign;

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
    this.difficulties = campaign.content.levels.all.filter(({ after }) => after === null);
    this.ladder = campaign.content.levels.all.filter(({ after }) => after !== null);
    this.rocket = signal('');
    this.level = signal(campaign.content.levels.get(DEFAULT_LEVEL));
    this.pickRocket(itemAt(campaign.content.rockets.all, 0).key);
  }

  /** What stands between the player and a rocket or a drone, if anything does. */
  lockOn(ship: string): string | undefined {
    const { profile, achievements } = this.#campaign;
    const lock = lockOn(profile.value, ship, achievements);
    return lock && `Locked. ${lock.text}`;
  }

  levelLock(level: Level): string | undefined {
    const { profile, content } = this.#campaign;
    if (level.after === null || isLevelOpen(profile.value, level, content.levels.all)) return undefined;
    return `Locked. Win on ${content.levels.get(level.after).name}.`;
  }

  /** A rocket brings its own drones, and others stand in for any that are locked. */
  pickRocket(key: string): void {
    const { rockets, finds } = this.#campaign.content;
    const open = [...new Set([...rockets.get(key).drones, ...finds.drones])].filter(
      (drone) => !this.lockOn(drone),
    );
    batch(() => {
      this.rocket.value = key;
      this.drones.value = open.slice(0, STARTING_DRONES);
    });
  }

  toggleDrone(key: string): void {
    if (!this.lockOn(key)) this.drones.value = toggled(this.drones.value, key, STARTING_DRONES);
  }

  useDailySeed(): void {
    this.seed.value = dailySeed(Temporal.Now.plainDateISO().toString());
  }
}
