import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BattlePage, readSave } from './pages/battle.ts';
import { expect, test } from './support/test.ts';

test('a damaged save is named, and is kept when a new battle takes its place', async ({ app }) => {
  const cutShort = '{"format":1,"seed":"old","batt';
  await writeFile(join(app.dataDir, 'skirmish.json'), cutShort);
  const battle = new BattlePage(await app.start());
  await expect(battle.page.getByRole('alert')).toContainText('skirmish.json is cut short');
  await expect(battle.button('Continue')).toBeDisabled();
  await battle.start('toll-gate', 'new');
  await expect(battle.page.getByRole('alert')).toContainText('is kept as');
  const kept = (await readdir(app.dataDir)).find((name) => name.includes('unreadable'));
  expect(await readFile(join(app.dataDir, kept), 'utf8')).toBe(cutShort);
});

test('a save that went through a Windows editor resumes', async ({ app }) => {
  const battle = new BattlePage(await app.start());
  await battle.start('guardian', 'notepad');
  await battle.launch();
  await battle.button('Menu').click();
  await battle.button('Quit').click();
  await app.waitForExit();
  const edited = `\uFEFF${JSON.stringify(await readSave(app), null, '\t')}\n`.replaceAll('\n', '\r\n');
  await writeFile(join(app.dataDir, 'skirmish.json'), edited);
  const resumed = new BattlePage(await app.start());
  await resumed.button('Continue').click();
  await expect(resumed.page.getByRole('heading', { name: 'Round 1 / Your turn' })).toBeVisible();
});

test('settings last', async ({ app }) => {
  const first = new BattlePage(await app.start());
  await first.button('Settings').click();
  await first.button('Fast').click();
  await expect(async () => expect((await readSave(app, 'settings')).animation).toBe('fast')).toPass();
  await app.kill();
  const second = new BattlePage(await app.start());
  await second.button('Settings').click();
  await expect(second.button('Fast')).toHaveAttribute('aria-pressed', 'true');
});
