import { readSave, skipAnimations } from './pages/battle.ts';
import { findMoment, restoreRun, RunPage } from './pages/run.ts';
import { expect, test } from './support/test.ts';

const agendaOf = ({ entities }) => entities.find(({ components }) => components.Agenda).components.Agenda;

test('Enter alone leads from the title into a battle, which can be abandoned', async ({ app }) => {
  await skipAnimations(app);
  const screen = new RunPage(await app.start());
  const { page } = screen;
  await screen.enter('New run');
  await expect(screen.button('Set out')).toBeFocused();
  await page.keyboard.press('Escape');
  await screen.enter('New run');
  await screen.enter('Set out');
  await expect(screen.scene('sector')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(screen.button('Jump')).toBeVisible();
  await page.keyboard.press('Enter');
  await screen.enter('Launch');
  await expect(page.getByRole('region', { name: 'Objective' })).toBeVisible();

  await page.keyboard.press('Escape');
  await screen.button('Abandon run').click();
  await screen.enter('Keep flying');
  await screen.button('Abandon run').click();
  await screen.button('Abandon it').click();
  await expect(page.getByRole('heading', { name: 'Voyage abandoned' })).toBeVisible();
  await screen.enter('New run');
  await screen.enter('Set out');
  await expect(screen.scene('sector')).toBeVisible();
  await expect(async () => expect((await readSave(app, 'profile')).history).toHaveLength(1)).toPass();
});

test('New run keeps what is locked shut, and its daily seed is the local date', async ({ app }) => {
  const screen = new RunPage(await app.start());
  const { page } = screen;
  await screen.button('New run').click();
  await screen.button('Anvil').click();
  await expect(screen.button('Set out')).toBeDisabled();
  await page.keyboard.press('1');
  await screen.button('Ladder').click();
  await expect(page.getByRole('status')).toHaveText('Locked. Win on Normal.');
  await screen.button('Hard').click();
  await page.clock.setFixedTime(new Date(2031, 2, 9, 23, 30));
  await screen.button('Daily seed').click();
  await screen.button('Set out').click();
  await expect(page.getByText('Sector 1 of 3 · Hard')).toBeVisible();
  await expect(page.getByText('Seed daily 2031-03-09')).toBeVisible();
});

test('on each kind of scene, Escape leaves or opens the menu, and Enter takes a choice', async ({ app }) => {
  const kinds = ['surrender', 'reward', 'event', 'shop', 'dock', 'hulk'];
  const moments = kinds.map((kind) => findMoment((run) => run.view().scene?.scene.kind === kind && {}));
  // One save holds them all, one after another.
  const [first] = moments;
  agendaOf(first.run).scenes = moments.map(({ run }) => agendaOf(run).scenes[0]);
  const twin = restoreRun(first.run);
  const screen = await RunPage.resume(app, first);
  const { page } = screen;

  const seen = [];
  for (let { scene } = twin.view(); scene && !twin.fight; { scene } = twin.view()) {
    seen.push(scene.scene.kind);
    await expect(screen.scene(scene.scene.kind)).toHaveAccessibleName(scene.title);
    const focused = await page.locator(':focus').getAttribute('aria-label');
    const leave = scene.options.findIndex(({ role }) => role === 'leave');
    await page.keyboard.press('Escape');
    if (leave < 0) {
      await screen.enter('Resume');
      await screen.enter(focused);
    }
    const option = leave < 0 ? scene.options.findIndex(({ label }) => label === focused) : leave;
    expect(twin.command({ type: 'choose', option })).toEqual({ accepted: true });
    await expect.poll(async () => (await readSave(app, 'run')).run).toEqual(twin.snapshot());
  }
  expect(seen).toEqual(expect.arrayContaining([...kinds, 'tidings']));
});
