import { expect, test } from 'vitest';
import { CHANGE_KINDS } from '../model/change.ts';
import { story } from '../testing/fixtures.ts';
import { forAnySeed } from '../testing/seeds.ts';
import { SIX_MODULES, trip } from '../testing/trip.ts';
import { CONSOLATION } from './table.ts';

const keys = (entries) => entries.map(({ key }) => key);
const troubles = ({ stations }) => stations.map(({ trouble }) => trouble);
const injured = ({ officers }) => officers.filter(({ injury }) => injury).length;

/** A run to which every kind of change can make a difference. */
function battered() {
  const journey = trip().engage();
  const fleet = journey.run.fight.fleet.map(({ key }) => ({ key, hull: 20 }));
  return journey
    .endBattle({ outcome: 'failed', fleet })
    .carryOn()
    .given(
      { kind: 'module', key: 'm0' },
      { kind: 'loseOfficer', officer: journey.view.officers[0].id },
      { kind: 'injure', officer: journey.view.officers[1].id },
      { kind: 'wreckStation', key: 'helm' },
    );
}

const [, , , LAST_OFFICER] = trip().view.officers;

/** For each kind: the rest of the change, what to look at, and what should be seen. */
const CASES = {
  scrap: [{ amount: -30 }, ({ scrap }) => scrap, 70],
  hull: [{ amount: 15 }, ({ rocket }) => rocket.hull, 35],
  maxHull: [{ amount: 10 }, ({ rocket }) => [rocket.hull, rocket.maxHull], [30, 110]],
  module: [{ rarity: 'rare' }, ({ modules }) => modules.map(({ rarity }) => rarity), ['common', 'rare']],
  loseModule: [{}, ({ modules }) => modules, []],
  drone: [{ key: 'F' }, ({ drones }) => drones.at(-1), expect.objectContaining({ key: 'F', hull: 30 })],
  upgrade: [{ key: 'B.Jab' }, ({ drones }) => drones.map(({ upgrades }) => upgrades), [[], ['B.Jab'], []]],
  mendDrones: [{}, ({ drones }) => drones.map(({ hull }) => hull), [30, 30, 30]],
  wreckStation: [{}, (view) => troubles(view).filter((trouble) => trouble === 'wrecked').length, 2],
  mendStations: [{}, (view) => troubles(view).includes('wrecked'), false],
  recruit: [{}, ({ officers }) => new Set(officers.map((officer) => officer.class.key)).size, 4],
  weapon: [{ key: 'axe', officer: LAST_OFFICER.id }, ({ officers }) => officers.at(-1).weapon.key, 'axe'],
  trait: [{ officer: LAST_OFFICER.id }, ({ officers }) => new Set(keys(officers.at(-1).traits)).size, 2],
  injure: [{ officer: LAST_OFFICER.id }, injured, 2],
  loseOfficer: [{}, ({ officers }) => officers.length, 2],
  rest: [{}, injured, 0],
  reputation: [{ amount: -1 }, (view) => [view.reputation, view.areSalvagersHostile], [-1, true]],
  pursuit: [{ amount: -1 }, ({ lead }) => lead, 3],
  battle: [{ key: 'flagship' }, ({ scene }) => scene.title, 'flagship'],
  boarding: [{ key: 'rescue' }, ({ scene }) => scene.raid.mission, 'rescue'],
};

test.for(CHANGE_KINDS)('%s is put in words before and after, and does what it says', (kind) => {
  const [rest, look, expected] = CASES[kind];
  const words = [{ title: expect.stringMatching(/^(?!.*undefined)\S/), text: expect.stringMatching(/\S/) }];
  const journey = battered().face({ outcomes: story({ kind, ...rest }) });
  expect(journey.options[0].outcomes[0].changes).toMatchObject(words);
  expect(journey.choose(0).view.scene.scene.changes).toMatchObject(words);
  expect(look(journey.carryOn().view)).toEqual(expected);
});

test('scrap, hull, reputation and the lead keep within their bounds', () => {
  const all = (amount) => ['scrap', 'hull', 'reputation'].map((kind) => ({ kind, amount }));
  const journey = trip().given(...all(-999), { kind: 'pursuit', amount: 999 });
  expect(journey.view).toMatchObject({ scrap: 0, rocket: { hull: 1 }, reputation: -5, lead: 0 });
  expect(journey.given(...all(999)).view).toMatchObject({ rocket: { hull: 100 }, reputation: 5 });
  expect(journey.given({ kind: 'maxHull', amount: -999 }).view.rocket).toMatchObject({ hull: 1, maxHull: 1 });
});

test.for([
  { find: 'a sixth drone', changes: [{ kind: 'drone' }, { kind: 'drone' }], again: { kind: 'drone' } },
  { find: 'a fifth officer', changes: [], again: { kind: 'recruit' } },
  { find: 'a second copy of a module', changes: [SIX_MODULES[0]], again: SIX_MODULES[0] },
])('$find is shown as scrap, and paid in scrap', ({ changes, again }) => {
  const journey = trip()
    .given(...changes)
    .face({ outcomes: story(again) });
  expect(journey.offers).toEqual([CONSOLATION]);
  expect(journey.choose(0).view.scrap).toBe(100 + CONSOLATION.amount);
});

test('a change that cannot happen is neither shown nor told', () => {
  const journey = trip().face({ outcomes: story({ kind: 'mendStations' }, { kind: 'hull', amount: 5 }) });
  expect(journey.offers).toEqual([]);
  expect(journey.choose(0).news).toEqual([]);
});

test('a recruit fills the class and the station that were left empty, under a new name', () =>
  forAnySeed(60, (seed) => {
    const journey = trip({ seed });
    const before = journey.view.officers;
    const { officers, stations } = journey.given({ kind: 'loseOfficer' }, { kind: 'recruit' }).view;
    expect(new Set(officers.map((officer) => officer.class.key)).size).toBe(4);
    expect(before.map(({ name }) => name)).not.toContain(officers.at(-1).name);
    expect(stations.filter(({ trouble }) => trouble)).toEqual([]);
  }));

test('recruits keep coming after every name has been used', () => {
  const journey = trip();
  for (let loss = 0; loss < 30; loss++) journey.given({ kind: 'loseOfficer' }, { kind: 'recruit' });
  expect(new Set(journey.view.officers.map(({ name }) => name)).size).toBe(4);
});

test('a module that comes with a battle is fitted before it', () => {
  const journey = trip()
    .given(...SIX_MODULES)
    .given({ kind: 'module', key: 'm9' }, { kind: 'battle' });
  expect(journey.choose('Replace m0').run.fight.terms.conditions).toContain('m9');
});

test('two modules that wait for room are never the same one', () =>
  forAnySeed(20, (seed) => {
    const rare = { kind: 'module', rarity: 'rare' };
    const journey = trip({ seed })
      .given(...SIX_MODULES)
      .given(rare, rare);
    expect(new Set(journey.choose(0).choose(0).modules).size).toBe(6);
  }));
