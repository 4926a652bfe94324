import { computed, signal, type Signal } from '@preact/signals';
import type { Bridge } from '../../shared/bridge.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/save/settings.ts';
import type { SaveSlot } from './save-slot.ts';

const SPEEDS: Readonly<Record<Settings['animation'], number>> = { normal: 1, fast: 2, instant: Infinity };

/** The player's settings, which take effect and are saved as they change. */
export class Preferences {
  readonly settings: Signal<Settings>;
  /** How many times faster than normal animations play. */
  readonly speed = computed(() => SPEEDS[this.settings.value.animation]);
  readonly #slot: SaveSlot<Settings>;
  readonly #bridge: Bridge;

  constructor(slot: SaveSlot<Settings>, saved: Settings | undefined, bridge: Bridge) {
    this.#slot = slot;
    this.#bridge = bridge;
    this.settings = signal(saved ?? DEFAULT_SETTINGS);
    if (saved?.fullscreen) this.#applyFullscreen();
  }

  change(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
    if (changes.fullscreen !== undefined) this.#applyFullscreen();
    void this.#slot.save(this.settings.value);
  }

  flush(): Promise<void> {
    return this.#slot.flush();
  }

  #applyFullscreen(): void {
    // A browser goes full screen only in answer to a click or a key, so at start-up it stays a window.
    this.#bridge.setFullscreen(this.settings.value.fullscreen).catch(() => {
      this.settings.value = { ...this.settings.value, fullscreen: false };
    });
  }
}
