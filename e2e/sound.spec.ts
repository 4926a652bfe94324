import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { PROJECT_DIR } from '../build/vite/paths.ts';
import { PIECES } from '../renderer/audio/music/pieces/index.ts';
import type { studio as Studio } from '../renderer/audio/testing/offline.ts';
import { readSave } from './pages/battle.ts';
import { expect, test } from './support/test.ts';

declare const offline: { studio: typeof Studio };
declare const heard: { contexts: AudioContext[]; isReady: boolean; started: number; master: number };

/** Watches what the game asks of Web Audio. */
function eavesdrop() {
  const log = { contexts: [] as AudioContext[], isReady: false, started: 0, master: NaN };
  Object.assign(window, { heard: log });
  // Playwright's own scripts count as gestures, so the page is told only of presses.
  const userActivation = { hasBeenActive: false };
  Object.defineProperty(navigator, 'userActivation', { value: userActivation });
  addEventListener('pointerdown', () => (userActivation.hasBeenActive = true), { capture: true });
  window.Worker = class extends Worker {
    override terminate() {
      log.isReady = true;
      super.terminate();
    }
  };
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      log.contexts.push(this);
    }
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    override start(time?: number) {
      log.started++;
      super.start(time);
    }
  };
  window.GainNode = class extends GainNode {
    override connect(target) {
      if (target instanceof AudioDestinationNode)
        Object.defineProperty(log, 'master', { get: () => this.gain.value });
      return super.connect(target);
    }
  };
}

async function setHidden(page: Page, isHidden: boolean) {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
  await expect
    .poll(() => page.evaluate(() => heard.contexts[0]?.state))
    .toBe(isHidden ? 'suspended' : 'running');
}

test('music starts with a press, and a mute outlasts hiding and is saved', async ({ app }) => {
  const page = await app.start(eavesdrop);
  const started = () => page.evaluate(() => heard.started);
  const master = page.getByRole('slider', { name: 'Master volume' });
  await expect.poll(() => page.evaluate(() => heard.isReady)).toBe(true);
  expect(await page.evaluate(() => heard.contexts.length)).toBe(0);
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect.poll(started).toBeGreaterThan(5);

  await master.press('ArrowRight');
  await expect(master).toHaveValue('85');
  await master.press('Home');
  await expect.poll(() => page.evaluate(() => heard.master)).toBeLessThan(1e-4);

  await setHidden(page, true);
  const before = await started();
  await page.getByRole('slider', { name: 'Music' }).press('ArrowLeft');
  await setHidden(page, false);
  expect(await started()).toBe(before);
  expect(await page.evaluate(() => heard.master)).toBeLessThan(1e-4);

  await expect(async () =>
    expect(await readSave(app, 'settings')).toMatchObject({ masterVolume: 0, musicVolume: 75 }),
  ).toPass();
});

test('the mix is even and never clips', async ({ app }) => {
  const entry = join(PROJECT_DIR, 'renderer', 'audio', 'testing', 'offline.ts');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'offline', formats: ['iife'] } },
  });
  const page = await app.start();
  await page.evaluate(`${output[0].code}; window.offline = offline; undefined`);

  const pileUp = await page.evaluate(() => offline.studio.pileUp());
  expect(pileUp.peak).toBeLessThan(0.98);
  expect(pileUp.loudness).toBeLessThan(-6);

  const [few, many, cut] = await page.evaluate(() =>
    Promise.all([
      offline.studio.firefight(6),
      offline.studio.firefight(500),
      offline.studio.firefight(6, true),
    ]),
  );
  expect(many.loudness - few.loudness).toBeLessThan(8);
  expect(cut.peak).toBe(0);

  for (const piece of Object.keys(PIECES)) {
    const { peak, loudness } = await page.evaluate((name) => offline.studio.music(name, 1, 2), piece);
    expect(peak, piece).toBeLessThan(0.5);
    expect(Math.abs(loudness + 26), piece).toBeLessThan(4);
  }
});
