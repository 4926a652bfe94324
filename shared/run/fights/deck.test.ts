import { expect, test } from 'vitest';
import { Deck } from '../../deck/deck.ts';
import { forAnySeed, seek } from '../testing/seeds.ts';
import { GALLEON, trip } from '../testing/trip.ts';

const aboard = (journey = trip()) => journey.visit('derelict').choose('Board it');
const lose = (count) => Array.from({ length: count }, () => ({ kind: 'loseOfficer' }));

test('the garrison and the prize that are shown are the ones met and won', () =>
  forAnySeed(10, (seed) => {
    const journey = trip({ seed }).engage().endBattle({ crippled: GALLEON });
    const { garrison, prize, optionalPrize, mission } = journey.view.scene.raid;
    const { plating } = journey.view.scene.scene.raid;
    expect(journey.view.scene.story).toContain(`adds ${plating} to your full hull`);
    const { setup } = journey.choose('Board it').run.fight;
    expect(setup.mission).toBe(mission);
    expect(setup.garrison.toSorted()).toEqual(
      garrison.flatMap(({ key, count }) => Array(count).fill(key)).toSorted(),
    );
    expect(Deck.start(journey.content.deck, setup, seed).outcome).toBeNull();
    expect(journey.endDeck({ prizeTaken: true }).news).toEqual([
      prize.title,
      `+${plating} full hull`,
      optionalPrize.title,
    ]);
    expect(journey.view.rocket.maxHull).toBe(100 + plating);
  }));

test('withdrawing keeps only the optional prize', () => {
  const journey = aboard();
  const { optionalPrize } = journey.view.scene.raid;
  expect(journey.endDeck({ outcome: 'withdrew', prizeTaken: true }).news).toEqual([optionalPrize.title]);
});

test('wounds, injuries and losses come home, and go into the next fight', () => {
  const journey = aboard()
    .endDeck({ fates: ['injured', 'lost'] })
    .carryOn();
  expect(journey.given({ kind: 'boarding' }).run.fight.setup.squad).toMatchObject([
    { health: 10, injury: 'limp' },
    { health: 100, injury: null },
    { health: 100, injury: null },
  ]);
});

test.for([
  [4, 2],
  [3, 1],
  [2, 1],
])('of %i officers who all fall, %i crawl home injured', ([squad, survivors]) => {
  const journey = aboard(trip().given(...lose(4 - squad))).endDeck({
    outcome: 'defeat',
    fates: Array(squad).fill('lost'),
  });
  const { officers, scene } = journey.view;
  expect(officers.map(({ injury }) => injury?.key)).toEqual(Array(survivors).fill('limp'));
  for (const { name } of officers) expect(scene.story).toContain(name);
});

test('withdrawing with one officer never costs more than losing them all', () => {
  expect(
    aboard().endDeck({ outcome: 'withdrew', fates: ['lost', 'lost', 'lost'] }).view.officers,
  ).toHaveLength(2);
});

test('a garrison grows with the level, and shrinks for a squad that is short', () => {
  const foes = (journey) =>
    aboard(journey).run.fight.setup.garrison.filter((key) => key !== 'scrapper').length;
  expect(foes(trip({ garrisonPercent: 150 }))).toBeGreaterThan(foes(trip()));
  expect(foes(trip().given(...lose(2)))).toBeLessThan(foes(trip()));
});

test.for([
  [{ rescued: true }, 2],
  [{ provoked: true }, -2],
  [{ rescued: true, provoked: true }, 0],
])('%j changes reputation by %i', ([salvagers, reputation]) => {
  expect(aboard().endDeck({ salvagers }).view.reputation).toBe(reputation);
});

test.for([
  [0, false],
  [-1, true],
])('at reputation %i, salvagers shown as hostile: %s', ([amount, isHostile]) => {
  const scrappersIn = ({ view }) => view.scene.raid.garrison.find(({ key }) => key === 'scrapper');
  const journey = seek((seed) => {
    const attempt = aboard(trip({ seed }).given({ kind: 'reputation', amount }));
    return scrappersIn(attempt) && attempt;
  });
  expect([scrappersIn(journey).isHostile, journey.view.areSalvagersHostile]).toEqual([isHostile, isHostile]);
  expect(journey.run.fight.setup.reputation).toEqual({ salvagers: amount });
});

test('the ship shows the crew at their stations, and what is wrecked', () => {
  const { run, view } = trip().given({ kind: 'wreckStation', key: 'helm' });
  expect(run.homeDeck).toMatchObject({
    wrecked: ['helm'],
    squad: view.officers.map(({ name, station }) => ({ name, station })),
  });
});
