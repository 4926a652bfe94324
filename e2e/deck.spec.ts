import { DECK_CONTENT } from '../shared/content/deck/content.ts';
import { drawSkirmish } from '../shared/content/deck/encounters.ts';
import { fingerprint } from '../shared/core/hash.ts';
import { Deck } from '../shared/deck/deck.ts';
import type { OfficerSetup } from '../shared/deck/model/setup.ts';
import { seconds } from '../shared/deck/model/time.ts';
import { DeckPage, savedDeck } from './pages/deck.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/test.ts';

const SQUAD: OfficerSetup[] = [
  { name: 'Okoro', class: 'gunner', station: 'gunnery' },
  { name: 'Szabo', class: 'bulwark', station: 'hangar' },
  { name: 'Quill', class: 'medic', station: 'helm' },
  { name: 'Ishii', class: 'engineer', station: 'reactor' },
];

/** The record of the fight, once the officers' own AI has finished it in Node. */
function recordInNode(deck: Deck): string {
  deck.command({ type: 'autopilot', on: true });
  while (deck.outcome === null) deck.tick();
  return `Record ${fingerprint(deck.snapshot().world)}`;
}

const savedSquad = async (app: App) => (await savedDeck(app))?.view().squad;

test('a boarding is won by giving orders', async ({ app }) => {
  const deck = await DeckPage.open(
    app,
    { mission: 'clear', squad: SQUAD, garrison: ['captain'], reserves: [] },
    'alpha',
  );
  const { page } = deck;
  await expect(deck.pausedSign).toBeVisible();
  await expect(page.getByText('Seed alpha')).toBeVisible();

  await page.mouse.move(640, 360);
  await page.mouse.wheel(0, 1000);
  await deck.button('Go to Bridge').click({ button: 'right' });
  await expect(deck.button('Okoro')).toHaveAccessibleDescription(/^Moving/);
  await deck.button('Double speed').click();
  await deck.button('Resume').click();

  await page.getByRole('heading', { name: 'Back to the pod' }).waitFor({ timeout: 120_000 });
  await deck.button('Leave').click();
  const outcome = await deck.awaitOutcome();
  await expect(outcome).toHaveAccessibleName('Victory');
  await expect(outcome.getByRole('listitem', { name: /: Fit$/ })).toHaveCount(SQUAD.length);
  expect(await savedDeck(app)).toBeUndefined();
});

test('mouse and keyboard select, order, queue and use skills while paused', async ({ app }) => {
  const deck = await DeckPage.open(
    app,
    { mission: 'defend', squad: SQUAD, raiders: ['brute'], station: 'helm' },
    'alpha',
  );
  const { keyboard, mouse } = deck.page;
  const selected = deck.page.getByRole('button', { name: /^Select /, pressed: true });

  await deck.button('Okoro').click();
  await expect(selected).toHaveAccessibleName('Select Okoro');
  await deck.button('Brute').hover();
  await expect(deck.hint).toHaveText('Attack Brute');
  await deck.button('Brute').click({ button: 'right' });
  await deck.button('Go to Bunks').click({ button: 'right', modifiers: ['Shift'] });

  await keyboard.press('2');
  await keyboard.press('Shift+3');
  await keyboard.press('h');
  await deck.button('Go to Mess').press('Enter');
  await keyboard.press('z');
  await keyboard.press('z');
  await expect(deck.prompt).toHaveText('Overcharge is not ready.');

  await expect
    .poll(() => savedSquad(app))
    .toMatchObject([
      {
        holding: false,
        orders: [{ type: 'attack' }, { type: 'move' }],
        skill: { readyIn: DECK_CONTENT.fighters.get('gunner').skill?.cooldown },
      },
      { holding: true, orders: [{ type: 'move' }] },
      { holding: true, orders: [{ type: 'move' }] },
      { holding: false, orders: [] },
    ]);

  await mouse.move(640, 360);
  await mouse.wheel(0, 1000);
  await expect(async () => {
    await mouse.move(20, 160);
    await mouse.down();
    await mouse.move(1200, 570, { steps: 2 });
    await mouse.up();
    await expect(selected).toHaveCount(SQUAD.length, { timeout: 500 });
  }).toPass();
});

test('a fight pauses for a dialog and when the window loses focus', async ({ app }) => {
  const deck = await DeckPage.open(app, drawSkirmish('alpha', 'loot'), 'alpha');
  await deck.button('Resume').click();
  await expect(deck.pausedSign).toBeHidden();
  await deck.page.evaluate('dispatchEvent(new Event("blur"))');
  await expect(deck.pausedSign).toBeVisible();

  await deck.page.keyboard.press('Space');
  await expect(deck.pausedSign).toBeHidden();
  await deck.button('Leave').click();
  await expect(deck.pausedSign).toBeVisible();
  await deck.button('Leave anyway').click();
  await expect(await deck.awaitOutcome()).toHaveAccessibleName('Withdrawn');
});

test('a boarding resumes after its host is killed', async ({ app }) => {
  const before = await DeckPage.pick(app, 'Seize the cargo', 'beta');
  await before.button('Start fight').click();
  await before.button('Double speed').click();
  await before.button('Leave it to them').click();
  await expect.poll(async () => (await savedDeck(app))?.now).toBeGreaterThanOrEqual(seconds(5));
  await app.kill();

  const saved = (await savedDeck(app))!;
  const after = await DeckPage.resume(app);
  await expect(after.pausedSign).toBeVisible();
  await expect(after.page.getByText('Seed beta')).toBeVisible();
  const alarm = after.page.getByRole('meter', { name: /^Alarm/ });
  await expect(alarm).toHaveAttribute('aria-valuenow', `${saved.view().alarm?.left}`);
  await after.button('Resolve at once').click();
  await expect(await after.awaitOutcome()).toContainText(recordInNode(saved));
});

test('a fight ends the same in the browser as in Node', async ({ app }) => {
  const deck = await DeckPage.pick(app, 'Sabotage the reactor', 'gamma');
  await deck.button('Start fight').click();
  await deck.button('Resolve at once').click();
  const record = recordInNode(Deck.start(DECK_CONTENT, drawSkirmish('gamma', 'sabotage'), 'gamma'));
  await expect(await deck.awaitOutcome()).toContainText(record);
});

test('a bad count of fighters is refused with the limit, and the limit itself is not', async ({ app }) => {
  const deck = await DeckPage.pick(app, 'Last side standing', 'alpha');
  const fighters = deck.page.getByLabel('Fighters');
  for (const count of ['many', '', '501', '2.5', '1e2']) {
    await fighters.fill(count);
    await fighters.press('Enter');
    await expect(deck.prompt).toHaveText('The number of fighters must be a whole number from 2 to 500.');
    await expect(deck.button('Start fight')).toBeDisabled();
  }
  await fighters.fill('500');
  await deck.button('Start fight').click();
  await expect(deck.page.getByRole('meter', { name: 'Enemies' })).toHaveAttribute('aria-valuenow', '250');
});
