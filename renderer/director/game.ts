import { signal, type Signal } from '@preact/signals';
import type { Bridge } from '../../shared/bridge.ts';
import type { RunContent } from '../../shared/run/model/content.ts';
import type { Achievement } from '../../shared/run/profile.ts';
import { gameFormat } from '../../shared/save/game.ts';
import { PROFILE_FORMAT, runFormat } from '../../shared/save/run.ts';
import { SETTINGS_FORMAT } from '../../shared/save/settings.ts';
import { Notices } from './notices.ts';
import { Preferences } from './preferences.ts';
import { Campaign } from './run/campaign.ts';
import { RunDraft } from './run/draft.ts';
import { SaveSlot } from './save-slot.ts';
import type { Screen } from './screen.ts';
import { Skirmish, type SkirmishContent } from './skirmish.ts';

interface AllContent {
  readonly skirmish: SkirmishContent;
  readonly run: RunContent;
  readonly achievements: readonly Achievement[];
}

/** The whole live game: which screen is up, and the things that outlast any one screen. */
export class Game {
  readonly screen: Signal<Screen>;
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly skirmish: Skirmish;
  readonly campaign: Campaign;
  readonly #bridge: Bridge;

  static async open(bridge: Bridge, content: AllContent): Promise<Game> {
    const notices = new Notices();
    const screen = signal<Screen>({ kind: 'title' });
    const settingsSlot = new SaveSlot(bridge, 'settings', SETTINGS_FORMAT, notices);
    const slot = new SaveSlot(bridge, 'skirmish', gameFormat(content.skirmish), notices);
    const runSlot = new SaveSlot(bridge, 'run', runFormat(content.run), notices);
    const profileSlot = new SaveSlot(bridge, 'profile', PROFILE_FORMAT, notices);
    const [settings, saved, savedRun, profile] = await Promise.all([
      settingsSlot.load(),
      slot.load(),
      runSlot.load(),
      profileSlot.load(),
    ]);
    const preferences = new Preferences(settingsSlot, settings, bridge);
    const { speed } = preferences;
    const skirmish = new Skirmish({ content: content.skirmish, slot, saved, screen, speed });
    const campaign = new Campaign({
      content: content.run,
      achievements: content.achievements,
      runSlot,
      profileSlot,
      saved: savedRun,
      profile,
      screen,
      speed,
    });
    return new Game(bridge, { screen, notices, preferences, skirmish, campaign });
  }

  constructor(
    bridge: Bridge,
    parts: Pick<Game, 'screen' | 'notices' | 'preferences' | 'skirmish' | 'campaign'>,
  ) {
    this.#bridge = bridge;
    this.screen = parts.screen;
    this.notices = parts.notices;
    this.preferences = parts.preferences;
    this.skirmish = parts.skirmish;
    this.campaign = parts.campaign;
  }

  showTitle(): void {
    this.screen.value = { kind: 'title' };
  }

  showNewRun(): void {
    this.screen.value = { kind: 'newRun', draft: new RunDraft(this.campaign) };
  }

  async quit(): Promise<void> {
    await Promise.all([this.skirmish.flush(), this.campaign.flush(), this.preferences.flush()]);
    this.screen.value = { kind: 'closed' };
    await this.#bridge.quit();
  }
}
