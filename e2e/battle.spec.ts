import { BATTLE_POLICIES } from '../shared/bots/battle/policies.ts';
import { BATTLE_CONTENT } from '../shared/content/battle/content.ts';
import { fingerprint } from '../shared/core/hash.ts';
import { Random } from '../shared/core/random.ts';
import { advance, BattlePage, readSave, skipAnimations, twinOf } from './pages/battle.ts';
import { expect, test } from './support/test.ts';

async function openBattle(app, key = 'toll-gate', seed = 'spec') {
  const battle = new BattlePage(await app.start());
  await battle.start(key, seed);
  await battle.launch();
  return battle;
}

const savedHash = async (app) => fingerprint((await readSave(app)).battle.world);

/** The first seed on which the planner wins with a damaged Rocket, and its moves. */
function findWin(key) {
  const planner = BATTLE_POLICIES.planner(BATTLE_CONTENT);
  for (let number = 1; number <= 20; number++) {
    const seed = `gate ${number}`;
    const [twin, luck, moves] = [twinOf(key, seed), Random.seeded(seed, 'player'), []];
    while (twin.next !== 'end') {
      moves.push(planner(twin, luck));
      advance(twin, moves.at(-1));
    }
    const [{ hull }] = twin.fleetAfter();
    if (twin.outcome === 'victory' && hull < 100) return { seed, moves, hull };
  }
  throw new Error(`The planner cannot win ${key}.`);
}

/** Makes the moves on the screen, and checks before each that the browser agrees with Node. */
async function replay(app, battle, twin, moves) {
  for (const command of moves) {
    await expect.poll(() => savedHash(app), { intervals: [20] }).toBe(fingerprint(twin.snapshot()));
    await battle.perform(command, twin);
    advance(twin, command);
  }
}

test('The Guardian is beaten by mouse, with the same state in the browser as in Node', async ({ app }) => {
  const { seed, moves } = findWin('guardian');
  await skipAnimations(app);
  const battle = new BattlePage(await app.start());
  await battle.start('guardian', `  ${seed.toUpperCase()} `);
  await expect(battle.page.getByText(`Seed ${seed.toUpperCase()}`, { exact: true })).toBeVisible();
  await replay(app, battle, twinOf('guardian', seed), moves);
  await expect(battle.page.getByRole('dialog', { name: 'Victory' })).toBeVisible();
});

test('a victory presses on to the next battle with the hull that is left', async ({ app }) => {
  const { seed, moves, hull } = findWin('toll-gate');
  await skipAnimations(app);
  const battle = new BattlePage(await app.start());
  await battle.start('toll-gate', seed);
  await replay(app, battle, twinOf('toll-gate', seed), moves);
  await battle.button('Press on').click();
  await expect(battle.page.getByText('Shield Wall')).toBeVisible();
  await expect(battle.hullOf('Main Rocket')).toHaveAttribute('aria-valuenow', `${hull}`);
});

test('a battle is lost by keyboard, and the defeat is saved before it is shown', async ({ app }) => {
  await skipAnimations(app);
  const page = await app.start();
  const battle = new BattlePage(page);
  await expect(battle.button('New run')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  for (const focused of ['Skirmish', 'Start battle', 'Launch']) {
    await expect(battle.button(focused)).toBeFocused();
    await page.keyboard.press('Enter');
  }
  const defeat = page.getByRole('dialog', { name: 'Defeat' });
  for (let turn = 0; turn < 60 && !(await defeat.isVisible()); turn++) await page.keyboard.press('KeyE');
  await expect(defeat).toBeVisible();
  await app.kill();
  await expect(new BattlePage(await app.start()).button('Continue')).toBeDisabled();
});

test('Continue resumes at the same action after the host is killed', async ({ app }) => {
  const battle = await openBattle(app);
  await battle.pick('Blitz', 'Cutting Torch');
  await battle.button('Reaver').click();
  await expect(battle.page.getByText('2 actions left')).toBeVisible();
  await expect(battle.page.getByRole('group', { name: 'Reaver' }).getByLabel('Burning')).toBeVisible();
  await expect.poll(async () => (await readSave(app)).battle.log).toContain('Blitz uses Cutting Torch');
  const before = await battle.page.getByRole('main').ariaSnapshot();
  await app.kill();

  const resumed = new BattlePage(await app.start());
  await resumed.button('Continue').click();
  await expect.poll(() => resumed.page.getByRole('main').ariaSnapshot()).toBe(before);
  await resumed.button('Undo').click();
  await expect(resumed.page.getByText('3 actions left')).toBeVisible();
});

test('★ a ship’s popup is its child, is built from the bottom up, and floats with it', async ({ app }) => {
  const battle = await openBattle(app);
  await battle.button('Spangles').click();
  const popup = battle.page.getByRole('group', { name: 'Spangles' }).getByRole('menu');
  const rows = popup.getByRole('menuitem');
  await expect(rows).toContainText(['Arc Lance', 'Rail Shot', 'Phase Rift', 'Deflector', 'Draw Fire']);
  const tops = await rows.evaluateAll((all) => all.map((row) => row.getBoundingClientRect().top));
  expect(tops).toEqual(tops.toSorted((a, b) => b - a));
  expect(new Set(tops).size).toBe(5);

  const measure = () =>
    popup.evaluate((menu) => {
      const ship = menu.closest('[role=group]').querySelector('button').getBoundingClientRect().top;
      return { ship, gap: Math.round(ship - menu.getBoundingClientRect().top) };
    });
  const first = await measure();
  await expect.poll(async () => (await measure()).ship).not.toBe(first.ship);
  expect((await measure()).gap).toBe(first.gap);
});

test('no ship’s popup covers an intent', async ({ app }) => {
  await skipAnimations(app);
  const battle = await openBattle(app, 'guardian');
  await battle.pick('Main Rocket', 'Summon Drone');
  await battle.button('Sparky').click();
  await expect(battle.intents).toHaveCount(3);
  for (const ship of ['Main Rocket', 'Blitz', 'Spangles', 'Sparky']) {
    await battle.button(ship).click();
    await expect(battle.popup).toBeInViewport({ ratio: 1 });
    // A trial hover fails if anything else would get the pointer.
    for (const intent of await battle.intents.all()) await intent.hover({ trial: true, timeout: 3000 });
    await battle.page.keyboard.press('Escape');
  }
});

test('★ the Rocket’s menu opens a selection for every entry but Charge and Flee', async ({ app }) => {
  await skipAnimations(app);
  const battle = await openBattle(app);
  await battle.pick('Main Rocket', 'Attack');
  await expect(battle.popup.getByRole('menuitem')).toContainText([
    'Laser',
    'Imbine',
    'Missile Barrage',
    'Gunner Drone',
  ]);
  await battle.row('Imbine').click();
  await expect(battle.popup.getByRole('menuitem')).toContainText(['Kinetic', 'Plasma', 'Radiation', 'Ion']);
  await expect(battle.row('Quantum')).toHaveCount(0);
  await battle.row('Ion').click();
  await expect(battle.page.getByText('Imbine: pick a target.')).toBeVisible();
  for (let step = 0; step < 3; step++) await battle.page.keyboard.press('Escape');
  await battle.row('Charge').click();
  await expect(battle.page.getByRole('region', { name: 'Energy banks' })).toContainText('75%');
});

test('a preview gives the result and its odds, and looking around changes nothing', async ({ app }) => {
  await skipAnimations(app);
  const battle = await openBattle(app);
  await expect.poll(async () => (await readSave(app)).battle.log).toContain('Round 1: your turn');
  const hash = await savedHash(app);
  await battle.pick('Spangles', 'Arc Lance');
  await battle.button('Reaver').hover();
  await expect(battle.preview).toContainText('−7 hull');
  await expect(battle.preview).toContainText('40% Stunned');
  await battle.page.keyboard.press('Escape');
  await expect(battle.popup).toBeVisible();

  await battle.row('Rail Shot').click();
  await battle.button('Scorcher').click();
  await battle.button('Undo').click();
  await expect.poll(async () => (await readSave(app)).battle.log.at(-1)).toBe('Action undone');
  expect(await savedHash(app)).toBe(hash);
});

test('the keyboard alone picks a ship, an ability and a target, and rewinds once', async ({ app }) => {
  await skipAnimations(app);
  const battle = await openBattle(app);
  const { keyboard } = battle.page;
  const full = await battle.hullOf('Scorcher').getAttribute('aria-valuenow');
  await keyboard.press('Digit3');
  await expect(battle.row('Arc Lance')).toBeFocused();
  await keyboard.press('ArrowUp');
  await keyboard.press('Enter');
  await expect(battle.button('Reaver')).toBeFocused();
  await keyboard.press('Digit2');
  await expect(battle.hullOf('Scorcher')).toHaveAttribute('aria-valuenow', `${Number(full) - 10}`);
  await keyboard.press('KeyL');
  await expect(battle.page.getByRole('log')).toContainText('Spangles hits Scorcher for 10');
  await keyboard.press('KeyR');
  await expect(battle.hullOf('Scorcher')).toHaveAttribute('aria-valuenow', full);
  await battle.button('Rewind').hover({ force: true });
  await expect(battle.page.getByRole('tooltip')).toContainText('You have used this battle’s rewind.');
});

test('a press during the enemy’s turn skips it, and ends no further turn', async ({ app }) => {
  const battle = await openBattle(app);
  // Both in one task, so that the second is sure to come while the enemy's turn is playing.
  await battle.page.evaluate(() => {
    for (let press = 0; press < 2; press++) dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyE' }));
  });
  await expect(battle.page.getByRole('heading', { name: 'Round 2 / Your turn' })).toBeVisible();
  await expect(battle.button('Skip')).toHaveCount(0);
});

test('★ the field guide explains each element', async ({ app }) => {
  const page = await app.start();
  await page.getByRole('button', { name: 'Field guide' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
    /Quantum.*Power 14.*unpredictable.*Rare/,
    /Kinetic.*Power 10.*may miss.*shakes its aim/,
    /Plasma.*Power 8.*over time.*keeps heating/,
    /Radiation.*Power 7.*defence.*gaps in armour/,
    /Ion.*Power 5.*Stunned.*its controls/,
  ]);
});

test('a seed with markup is shown as text, and one that is too long is refused', async ({ app }) => {
  const battle = new BattlePage(await app.start());
  await battle.button('Skirmish').click();
  const seed = battle.page.getByRole('textbox', { name: 'Seed' });
  await seed.fill('x'.repeat(201));
  await expect(battle.page.getByText('A seed is at most 200 characters.')).toBeVisible();
  await expect(battle.button('Start battle')).toBeDisabled();
  await seed.fill('<img src=x onerror=alert(1)>');
  await seed.press('Enter');
  await expect(battle.page.getByText('Seed <img src=x onerror=alert(1)>')).toBeVisible();
});
