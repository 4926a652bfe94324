import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, Locator, Page } from '@playwright/test';
import { launchGame } from '../../e2e/support/launch.ts';
import prepare from '../test/prepare-e2e.ts';
import { PROJECT_DIR } from '../vite/paths.ts';
import { busyShare, frameRate, median, responseTime } from './probes.ts';

const SAMPLE_MS = 2500;

type Figures = Record<string, number>;

function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

async function timeEmptyScene(context: BrowserContext): Promise<Figures> {
  const page = await context.newPage();
  await page.addScriptTag({ path: join(PROJECT_DIR, 'node_modules', 'phaser', 'dist', 'phaser.min.js') });
  await page.evaluate('void new Phaser.Game({ width: 1280, height: 720, banner: false, scene: {} })');
  await page.waitForTimeout(500);
  const figures = { 'Empty Phaser scene, frames/s': await frameRate(page, SAMPLE_MS) };
  await page.close();
  return figures;
}

async function startSkirmish(page: Page, seed: string, ...choices: string[]): Promise<void> {
  for (const name of ['Skirmish', ...choices]) await button(page, name).click();
  await page.getByLabel('Seed', { exact: true }).fill(seed);
}

async function backToTitle(page: Page): Promise<void> {
  await button(page, 'Menu').click();
  await button(page, 'Title screen').click();
}

async function timeBattle(page: Page, seed: string): Promise<Figures> {
  await startSkirmish(page, seed, 'The Guardian');
  const opening = await responseTime(button(page, 'Start battle'));
  await button(page, 'Launch').click();
  await page.waitForTimeout(SAMPLE_MS);
  const waiting = await busyShare(page, SAMPLE_MS);
  const [popups, previews]: [number[], number[]] = [[], []];
  for (let repeat = 0; repeat < 7; repeat++) {
    popups.push(await responseTime(button(page, 'Spangles')));
    await page.getByRole('menuitem', { name: 'Phase Rift' }).click();
    previews.push(await responseTime(button(page, 'Sentinel'), 'focus'));
    for (let step = 0; step < 2; step++) await page.keyboard.press('Escape');
  }
  const endTurn = await responseTime(button(page, 'End turn'));
  const [frames, fighting] = await Promise.all([frameRate(page, SAMPLE_MS), busyShare(page, SAMPLE_MS)]);
  await backToTitle(page);
  return {
    'Start a battle, ms': opening,
    'Open a popup, ms': median(popups),
    'Preview a Quantum attack, ms': median(previews),
    'End a turn, ms': endTurn,
    'Boss’s turn, frames/s': frames,
    'Boss’s turn, % of a core': 100 * fighting,
    'Waiting for the player, % of a core': 100 * waiting,
  };
}

async function timeMelee(page: Page, seed: string, fighters: number): Promise<Figures> {
  await startSkirmish(page, seed, 'Decks', 'Last side standing');
  await page.getByRole('textbox', { name: 'Fighters' }).fill(`${fighters}`);
  await page.getByLabel('Seed', { exact: true }).press('Enter');
  await button(page, 'Resume').click();
  // Long enough for the two sides to meet.
  await page.waitForTimeout(2 * SAMPLE_MS);
  const frames = await frameRate(page, SAMPLE_MS);
  await backToTitle(page);
  return { [`Deck with ${fighters} fighters, frames/s`]: frames };
}

/** Times the built game through its real controls, with no GPU. */
export async function timeScreens(seed: string): Promise<Figures> {
  await prepare();
  const dataDir = await mkdtemp(join(tmpdir(), 'breachlight-bench-'));
  const game = await launchGame({ dataDir, softwareWebGl: false });
  try {
    const empty = await timeEmptyScene(game.context);
    const page = await game.openPage();
    await button(page, 'Skirmish').waitFor();
    const figures = {
      'Open the page to a usable title, ms': await page.evaluate<number>('performance.now()'),
      ...empty,
      ...(await timeBattle(page, seed)),
      ...(await timeMelee(page, seed, 40)),
      ...(await timeMelee(page, seed, 500)),
    };
    return Object.fromEntries(
      Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(1))]),
    );
  } finally {
    await game.kill();
    await rm(dataDir, { recursive: true });
  }
}
