import { signal, type Signal } from '@preact/signals';
import type { Bridge } from '../../shared/bridge.ts';
import { gameFormat } from '../../shared/save/game.ts';
import { SETTINGS_FORMAT } from '../../shared/save/settings.ts';
import { Notices } from './notices.ts';
import { Preferences } from './preferences.ts';
import { SaveSlot } from './save-slot.ts';
import type { Screen } from './screen.ts';
import { Skirmish, type SkirmishContent } from './skirmish.ts';

/** The whole live game: which screen is up, and the things that outlast any one screen. */
export class Game {
  readonly screen: Signal<Screen>;
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly skirmish: Skirmish;
  readonly #bridge: Bridge;

  static async open(bridge: Bridge, content: SkirmishContent): Promise<Game> {
    const notices = new Notices();
    const screen = signal<Screen>({ kind: 'title' });
    const settingsSlot = new SaveSlot(bridge, 'settings', SETTINGS_FORMAT, notices);
    const slot = new SaveSlot(bridge, 'skirmish', gameFormat(content), notices);
    const [settings, saved] = await Promise.all([settingsSlot.load(), slot.load()]);
    const preferences = new Preferences(settingsSlot, settings, bridge);
    const skirmish = new Skirmish({ content, slot, saved, screen, speed: preferences.speed });
    return new Game(bridge, { screen, notices, preferences, skirmish });
  }

  constructor(bridge: Bridge, parts: Pick<Game, 'screen' | 'notices' | 'preferences' | 'skirmish'>) {
    this.#bridge = bridge;
    this.screen = parts.screen;
    this.notices = parts.notices;
    this.preferences = parts.preferences;
    this.skirmish = parts.skirmish;
  }

  showTitle(): void {
    this.screen.value = { kind: 'title' };
  }

  async quit(): Promise<void> {
    await Promise.all([this.skirmish.flush(), this.preferences.flush()]);
    this.screen.value = { kind: 'closed' };
    await this.#bridge.quit();
  }
}
