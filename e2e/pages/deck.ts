import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { DECK_CONTENT } from '../../shared/content/deck/content.ts';
import { Deck } from '../../shared/deck/deck.ts';
import type { DeckSetup } from '../../shared/deck/model/setup.ts';
import { openingDeck } from '../../shared/save/deck.ts';
import type { GameSave } from '../../shared/save/game.ts';
import type { App } from '../support/app.ts';

const saveFile = (app: App) => join(app.dataDir, 'skirmish.json');

/** The fight that is on disk, if there is one. */
export async function savedDeck(app: App): Promise<Deck | undefined> {
  const { deck }: Partial<GameSave> = JSON.parse(await readFile(saveFile(app), 'utf8').catch(() => '{}'));
  return deck ? Deck.restore(DECK_CONTENT, deck.snapshot) : undefined;
}

/** The deck screen, and the ways to it, through the controls that a player has. */
export class DeckPage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Starts the game, and picks a fight on the skirmish screen without starting it. */
  static async pick(app: App, mission: string, seed: string): Promise<DeckPage> {
    const deck = new DeckPage(await app.start());
    for (const name of ['Skirmish', 'Decks', mission]) await deck.button(name).click();
    await deck.page.getByLabel('Seed', { exact: true }).fill(seed);
    return deck;
  }

  static async resume(app: App): Promise<DeckPage> {
    const deck = new DeckPage(await app.start());
    await deck.button('Continue').click();
    return deck;
  }

  /** Continues from a save that the rules made of this setup. */
  static async open(app: App, setup: DeckSetup, seed: string): Promise<DeckPage> {
    const deck = openingDeck(DECK_CONTENT, setup, seed, 'The Patient Target');
    await writeFile(saveFile(app), JSON.stringify({ format: 1, seed, battle: null, deck }));
    return DeckPage.resume(app);
  }

  get pausedSign(): Locator {
    return this.page.getByText('Paused', { exact: true });
  }

  get prompt(): Locator {
    return this.page.getByRole('main').getByRole('status');
  }

  /** What a right-click would do. */
  get hint(): Locator {
    return this.page.getByRole('note');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** It waits for as long as a whole fight may take on a slow machine. */
  async awaitOutcome(): Promise<Locator> {
    const dialog = this.page.getByRole('dialog', { name: /^(Victory|Defeat|Withdrawn)$/ });
    await dialog.waitFor({ timeout: 120_000 });
    return dialog;
  }
}
