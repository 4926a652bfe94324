import { expect, test } from 'vitest';
import { REWARD_KINDS } from '../model/scene.ts';
import { seek } from '../testing/seeds.ts';
import { GALLEON, SIX_MODULES, trip } from '../testing/trip.ts';

test('a victory leads to the surrender, the reward and the crippled ship, in that order', () => {
  const journey = trip()
    .jump()
    .endBattle({ crippled: GALLEON, surrendered: ['Raider'] });
  expect([journey.at, journey.choose(0).at, journey.choose(0).at, journey.choose('Scrap it').at]).toEqual([
    'surrender',
    'reward',
    'hulk',
    'map',
  ]);
});

test.for(REWARD_KINDS)('a reward of %s is one of three different things, or scrap', (kind) => {
  const journey = trip().engage('patrol', kind).endBattle();
  const { offers, view } = journey;
  expect(new Set(offers.map((offer) => JSON.stringify(offer))).size).toBe(4);
  expect(journey.choose('Take scrap').view).toMatchObject({
    scene: null,
    scrap: view.scrap + offers[3].amount,
  });
});

test('the level says how many rewards are offered', () => {
  expect(trip({ offers: 2 }).jump().endBattle().options).toHaveLength(3);
});

test('sparing raises reputation, and looting pays by the ship and lowers it', () => {
  const beaten = (...surrendered) => trip().engage().endBattle({ surrendered });
  const { scrap } = beaten('Raider').view;
  const loot = (...ships) => beaten(...ships).choose('Loot them').view;
  expect(beaten('Raider').choose('Spare them').view).toMatchObject({ scrap, reputation: 1 });
  expect(loot('Raider').reputation).toBe(-1);
  expect(loot('Raider').scrap).toBeGreaterThan(scrap);
  expect(loot('Raider', 'Raider').scrap - scrap).toBe(2 * (loot('Raider').scrap - scrap));
});

test('a seventh module replaces one of the six, or is sold', () => {
  const full = () =>
    trip()
      .given(...SIX_MODULES)
      .given({ kind: 'module', key: 'm9' });
  expect(full().choose('Replace m2').modules).toEqual(['m0', 'm1', 'm3', 'm4', 'm5', 'm9']);
  const sold = full().choose('Sell m9');
  expect(sold.modules).toEqual(SIX_MODULES.map(({ key }) => key));
  expect(sold.view.scrap).toBeGreaterThan(100);
});

test('a crippled ship is scrapped in safety, or boarded while the fleet gains', () => {
  const crippled = () => trip().engage().endBattle({ crippled: GALLEON });
  const { scrap } = crippled().view;
  expect(crippled().choose('Scrap it').view).toMatchObject({
    lead: 2,
    scrap: scrap + crippled().offers[1].amount,
    scene: null,
  });
  expect(crippled().choose('Board it').view).toMatchObject({
    lead: 1,
    scrap,
    scene: { scene: { kind: 'boarding' } },
  });
});

test('a derelict costs no time, and pays nothing to pass', () => {
  expect(trip().visit('derelict').choose('Board it').view.lead).toBe(2);
  expect(trip().visit('derelict').choose('Fly on').view).toMatchObject({ scrap: 100, scene: null });
});

test('a prize is drawn anew when the reward has taken its place', () => {
  const won = (seed) =>
    trip({ seed }).given({ kind: 'drone' }).engage('patrol', 'drone').endBattle({ crippled: GALLEON });
  const prizeAfter = (seed, reward) => won(seed).choose(reward).view.scene.raid.prize.change.kind;
  const seed = seek((one) => prizeAfter(one, 'Take scrap') === 'drone' && one);
  expect(prizeAfter(seed, 0)).toBe('module');
});

test('a crew that is short is offered a recruit as its prize', () => {
  const { raid } = trip().given({ kind: 'loseOfficer' }).engage().endBattle({ crippled: GALLEON }).view.scene;
  expect(raid.prize.change.kind).toBe('recruit');
});

test('a full Rocket is offered a rare module of the school that it has most of', () => {
  const modules = ['m0', 'm1', 'm3', 'm5', 'm11', 'm2'].map((key) => ({ kind: 'module', key }));
  const { raid } = trip()
    .given(...modules)
    .engage()
    .endBattle({ crippled: GALLEON }).view.scene;
  expect(raid.prize.change.key).toBe('m13');
});
