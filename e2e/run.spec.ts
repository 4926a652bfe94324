import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { playDeck } from '../shared/bots/deck/play.ts';
import { DECK_POLICIES } from '../shared/bots/deck/policies.ts';
import { runPlayer } from '../shared/bots/run/policies.ts';
import { RUN_CONTENT as content } from '../shared/content/run/content.ts';
import { Random } from '../shared/core/random.ts';
import { Run } from '../shared/run/run.ts';
import { readSave, skipAnimations } from './pages/battle.ts';
import { battleTwin, findMoment, lastMoves, restoreRun, RunPage, SETUP } from './pages/run.ts';
import { expect, test } from './support/test.ts';

const { battle: greedy } = runPlayer('greedy', content);
const fightWell = (twin) => greedy(twin, Random.seeded('spec', 'player'));
const doNothing = (twin) => (twin.round === 0 ? twin.legalCommands()[0] : { type: 'endTurn' });
const savedRun = async (app) => restoreRun((await readSave(app, 'run')).run);
const lastBattleMoves = (run, pick, count) =>
  run.fight?.kind === 'battle' && !run.fight.hasBeenBoarded && lastMoves(run.fight, pick, count);

/** A seed whose first jump, by the default route, is a battle that the greedy player wins with no boarders. */
function findOpening() {
  for (let number = 1; number <= 40; number++) {
    const seed = `café <b>${number}</b>`;
    const run = new Run(content).start({ ...SETUP, id: seed, seed });
    run.command({ type: 'choose', option: 0 });
    const node = run.view().nodes.find(({ state }) => state === 'open');
    run.command({ type: 'jump', node: node.id });
    const { twin, moves } = lastMoves(run.fight, fightWell, Infinity);
    if (twin.outcome === 'victory') return { seed, node, fight: run.fight, moves, run, twin };
  }
  throw new Error('No run opens with such a battle.');
}

test('from the title, a run goes through its first battle and its spoils, and back to the map', async ({
  app,
}) => {
  const { seed, node, fight, moves, run, twin } = findOpening();
  const typed = seed.toUpperCase().normalize('NFD');
  await skipAnimations(app);
  const screen = new RunPage(await app.start());
  const { page } = screen;
  await screen.button('New run').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill(`  ${typed} `);
  await page.keyboard.press('Enter');
  await expect(screen.scene('sector')).toBeVisible();
  await expect(page.getByText(`Seed ${typed}`)).toBeVisible();
  await page.keyboard.press('Enter');
  await screen.button(`Battle: ${node.fight.name}`).first().click();
  await screen.button('Jump').click();
  await screen.replay(battleTwin(fight), moves);

  run.takeBattle(twin);
  await expect(screen.scene(run.view().scene.scene.kind)).toBeVisible();
  const resumed = await RunPage.restart(app);
  // The last choice of each scene is the one that starts no fight.
  for (let { scene } = run.view(); scene; { scene } = run.view()) {
    await expect(resumed.scene(scene.scene.kind)).toBeVisible();
    await resumed.button(scene.options.at(-1).label).click();
    run.command({ type: 'choose', option: scene.options.length - 1 });
  }
  await expect(resumed.button('Jump')).toBeVisible();

  await resumed.page.keyboard.press('Escape');
  await resumed.button('Title screen').click();
  await resumed.button('New run').click();
  await resumed.button('Set out').click();
  await expect(resumed.page.getByRole('dialog', { name: 'Replace your run?' })).toBeVisible();
  await resumed.page.keyboard.press('Enter');
  await resumed.page.keyboard.press('Escape');
  await resumed.button('Continue').click();
  await expect(resumed.page.getByText(`Seed ${typed}`)).toBeVisible();
});

test('a crippled ship is boarded, and its deck shows the blow', async ({ app }) => {
  const moment = findMoment((run) => run.view().scene?.raid?.blow && run.view().scene.scene.kind === 'hulk');
  const { raid } = restoreRun(moment.run).view().scene;
  const screen = await RunPage.resume(app, moment);
  await expect(screen.scene('hulk')).toContainText(raid.prize.title);
  await screen.button('Board it').click();
  await expect(screen.page.getByText(new RegExp(`Crippled by ${raid.blow.element}`, 'i'))).toBeVisible();
  await screen.resolveDeck();
  await expect.poll(async () => (await readSave(app, 'run')).deck).toBeNull();
  await expect(
    screen.page.getByRole('heading', { name: (await savedRun(app)).view().scene.title }),
  ).toBeVisible();
});

test('a pod suspends the battle for a defence, and the same battle goes on without the station', async ({
  app,
}) => {
  const moment = findMoment((run) => {
    const stop = lastBattleMoves(run, doNothing, 1);
    if (!stop || stop.twin.next !== 'interrupted') return undefined;
    // A crew this weak loses the station, but somebody has to live to fight on.
    const weakened = structuredClone(run.snapshot());
    for (const { components } of weakened.entities) if (components.Officer) components.Officer.health = 30;
    const ahead = restoreRun(weakened);
    ahead.takeBattle(stop.twin);
    ahead.takeDeck(
      playDeck({ ...ahead.fight, content: content.deck, policy: DECK_POLICIES.idle }).deck.result(),
    );
    const station = ahead.view().stations.find(({ key }) => key === stop.twin.raidedStation);
    const wasWorking = run.fight.terms.conditions.includes(station.key);
    return (
      !ahead.record && wasWorking && station.trouble && { ...stop, run: weakened, station: station.name }
    );
  });
  const screen = await RunPage.resume(app, moment);
  const bonus = (page) => page.getByRole('list', { name: 'Stations' }).getByLabel(moment.station);
  await expect(bonus(screen.page)).toHaveAccessibleName(moment.station);
  await expect(screen.page.getByRole('note', { name: /^Pod to the .* Lands in 1$/ })).toBeVisible();
  await screen.button('End turn').click();
  await screen.button('To the deck').click();
  await expect(screen.page.getByText('Repel the boarders').first()).toBeVisible();

  const resumed = await RunPage.restart(app);
  await resumed.resolveDeck();
  await resumed.scene('tidings').waitFor();
  await resumed.page.keyboard.press('Escape');
  await expect(
    resumed.page.getByRole('heading', { name: `Round ${moment.twin.round + 1} / Your turn` }),
  ).toBeVisible();
  await expect(bonus(resumed.page)).toHaveAccessibleName(/Off: /);
  await expect(resumed.button('Rewind')).toBeDisabled();
});

test('a shop sells, a name with markup stays text, and an event shows its odds', async ({ app }) => {
  const shop = findMoment((run) => {
    const { scene, scrap } = run.view();
    const ware =
      scene?.scene.kind === 'shop' && scene.options.find(({ cost, refusal }) => cost > 0 && !refusal);
    return ware && run.view().modules.length < 6 && { ware, scrap };
  });
  const officer = shop.run.entities.find(({ components }) => components.Officer).components.Officer;
  officer.name = '<i>Quill</i>';
  const screen = await RunPage.resume(app, shop);
  await screen.button(shop.ware.label).click();
  await expect.poll(async () => (await savedRun(app)).view().scrap).toBe(shop.scrap - shop.ware.cost);
  await screen.page.keyboard.press('Escape');
  await screen.button('Ship').click();
  await expect(screen.page.getByText('<i>Quill</i>').first()).toBeVisible();
  await screen.page.keyboard.press('Escape');
  await expect(screen.button('Jump')).toBeVisible();

  const event = findMoment((run) => {
    const { scene } = run.view();
    const gamble =
      scene?.scene.kind === 'event' &&
      scene.options.find(({ outcomes, refusal }) => outcomes.length > 1 && !refusal);
    return gamble && { gamble };
  });
  const next = await RunPage.resume(app, event);
  await expect(next.button(event.gamble.label)).toContainText(`${event.gamble.outcomes[0].percent}%`);
  await next.button(event.gamble.label).click();
  await expect(next.scene('tidings')).toBeVisible();
});

test('beating The Guardian wins the run, which is credited once even if the host dies first', async ({
  app,
}) => {
  const moment = findMoment((run) => {
    const isLast = run.view().sector.number === 3 && run.view().scene?.scene.stakes === 'boss';
    const end = isLast && lastBattleMoves(run, fightWell, 4);
    return end && end.twin.outcome === 'victory' && end;
  }, 'easy');
  const screen = await RunPage.resume(app, moment);
  await screen.replay(battleTwin(restoreRun(moment.run).fight, moment.battle.world), moment.moves);
  await expect(screen.page.getByRole('heading', { name: 'The gate is open' })).toBeVisible();
  await expect(screen.page.getByText('Anvil unlocked')).toBeVisible();

  // As if it had died between the run's last save and the profile's.
  await app.kill();
  await rm(join(app.dataDir, 'profile.json'), { force: true });
  for (let start = 0; start < 2; start++) {
    const again = await RunPage.restart(app);
    await expect(again.page.getByRole('heading', { name: 'The gate is open' })).toBeVisible();
    await expect(async () => expect((await readSave(app, 'profile')).history).toHaveLength(1)).toPass();
  }
});

test('a lost run says what did the damage, and goes into the history and the codex', async ({ app }) => {
  const moment = findMoment((run) => {
    const end = lastBattleMoves(run, doNothing, 1);
    return end && end.twin.outcome === 'defeat' && end;
  });
  const [[culprit]] = Object.entries(moment.twin.report().damage).sort(([, a], [, b]) => b - a);
  const screen = await RunPage.resume(app, moment);
  const { page } = screen;
  await screen.button('End turn').click();
  await expect(page.getByRole('heading', { name: 'The Rocket is lost' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Hull lost in the last battle' })).toContainText(culprit);
  await expect(page.getByText(`Seed ${moment.seed}`)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(screen.button('Continue')).toBeDisabled();
  await screen.button('History').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /The Rocket is lost/ })).toHaveCount(1);
  await page.keyboard.press('Escape');
  await screen.button('Codex').click();
  await screen.button('Enemies').click();
  await screen.button(moment.twin.scope.content.characters.get(moment.twin.report().met[0]).name).hover();
  await expect(page.getByRole('article')).toContainText('Enemy');
});
