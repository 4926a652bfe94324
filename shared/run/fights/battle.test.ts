import { describe, expect, test } from 'vitest';
import { Terms } from '../../battle/model/components.ts';
import { STATIONS } from '../../deck/model/keys.ts';
import { act, trip, waitForBoarders } from '../testing/trip.ts';

const bonuses = ({ run }) => run.fight.terms.conditions.filter((key) => STATIONS.includes(key));
const holderOf = ({ view }, station) => view.officers.find((officer) => officer.station === station).id;
const without = (...lost) => STATIONS.filter((station) => !lost.includes(station));

test('a battle brings the fleet as it is, with the level’s rules, the stations and the modules', () => {
  const { fleet, terms } = trip({ conditions: ['cruel'] })
    .given({ kind: 'module', key: 'm3' }, { kind: 'maxHull', amount: 10 }, { kind: 'hull', amount: -30 })
    .engage().run.fight;
  expect(fleet[0]).toEqual({ key: 'Rocket', hull: 80, maxHull: 110 });
  expect(terms).toEqual({ conditions: ['cruel', ...STATIONS, 'm3'], stations: STATIONS });
});

test('the hull that a battle costs stays lost, and what was met is remembered', () => {
  const journey = trip().engage();
  journey.run.takeBattle(act(act(journey.openBattle(), { type: 'endTurn' }), 'ram'));
  expect(journey.view.rocket.hull).toBe(90);
  expect(journey.run.met).toContain('ship:Raider');
});

test('fleeing leaves the reward behind, and lets the fleet gain', () => {
  const journey = trip().engage('patrol', 'module');
  const battle = act(journey.openBattle(), 'flee');
  journey.run.takeBattle(act(battle, { type: 'endTurn' }));
  expect(journey.carryOn().view).toMatchObject({ scene: null, scrap: 100, lead: 1 });
});

test('a failed objective pays nothing, and the run goes on', () => {
  expect(trip().jump().endBattle({ outcome: 'failed' }).carryOn().view).toMatchObject({
    scene: null,
    scrap: 100,
    lead: 2,
  });
});

test('after a boss come its reward, repairs that are told of, and the next sector', () => {
  const journey = trip()
    .visit('boss')
    .endBattle({ hull: 10, surrendered: ['Raider'] });
  expect(journey.at).toBe('reward');
  const [repair] = journey.choose(0).news;
  expect(repair).toBe(`+${journey.view.rocket.hull - 10} hull`);
  expect(journey.carryOn().view).toMatchObject({ sector: { number: 2, of: 2 }, scene: { title: 'far' } });
});

test.for([
  ['plasma', 'plasma'],
  ['ion', 'ion'],
  ['ram', undefined],
])('a capital ship crippled by %s has a deck shaped by %s', ([ability, blow]) => {
  const journey = trip().engage('first galleon');
  journey.run.takeBattle(act(journey.openBattle(), ability));
  const { title, raid } = journey.view.scene;
  expect([title, raid.blow?.element]).toEqual(['Galleon is crippled', blow]);
  expect(journey.choose('Board it').run.fight.setup.blow).toBe(blow);
});

test('a result is taken only for the fight that is due, once it has stopped', () => {
  const journey = trip().engage();
  const battle = journey.openBattle();
  expect(() => journey.run.takeBattle(battle)).toThrow('has not stopped');
  expect(() => journey.run.takeDeck({})).toThrow('No deck fight is due');
  journey.run.takeBattle(act(battle, 'ram'));
  expect(() => journey.run.takeBattle(battle)).toThrow('No battle is due');
});

describe('stations', () => {
  test('give no bonus while wrecked, empty or staffed by the injured', () => {
    const journey = trip();
    journey.given(
      { kind: 'wreckStation', key: 'helm' },
      { kind: 'loseOfficer', officer: holderOf(journey, 'reactor') },
      { kind: 'injure', officer: holderOf(journey, 'gunnery') },
    );
    expect(Object.fromEntries(journey.view.stations.map(({ key, trouble }) => [key, trouble]))).toEqual({
      helm: 'wrecked',
      reactor: 'empty',
      gunnery: 'injured',
      hangar: null,
    });
    expect(bonuses(journey.engage())).toEqual(['hangar']);
    expect(journey.run.fight.terms.stations).toEqual(without('helm'));
  });

  test('change hands by a swap, which moves the lost bonus', () => {
    const journey = trip();
    const [pilot, gunner] = [holderOf(journey, 'helm'), holderOf(journey, 'gunnery')];
    journey
      .given({ kind: 'injure', officer: pilot })
      .send({ type: 'assign', officer: gunner, station: 'helm' });
    expect(holderOf(journey, 'gunnery')).toBe(pilot);
    expect(bonuses(journey.engage())).toEqual(without('gunnery'));
  });

  test.for([2, 4])('are without an injured officer for the level’s %i battles', (convalescence) => {
    const journey = trip({ convalescence });
    journey.given({ kind: 'injure', officer: holderOf(journey, 'helm') });
    let battles = 0;
    for (; !bonuses(journey.engage()).includes('helm'); battles++) journey.endBattle();
    expect(battles).toBe(convalescence);
  });
});

describe('a pod that lands', () => {
  function boarded() {
    const journey = trip().engage('first galleon');
    const battle = waitForBoarders(journey.openBattle());
    journey.run.takeBattle(battle);
    return { journey, battle, station: battle.raidedStation };
  }

  const fatesWithInjuryAt = ({ view }, station) =>
    view.officers.map((officer) => (officer.station === station ? 'injured' : 'fit'));

  function resume(journey, battle) {
    battle.resume(journey.carryOn().run.sabotageFor(battle));
    return battle.scope.root.get(Terms).conditions.filter((key) => STATIONS.includes(key));
  }

  test('has the battle wait for a defence of the station that it named', () => {
    const { journey, battle, station } = boarded();
    expect(journey.run.fight.setup).toMatchObject({ mission: 'defend', station });
    expect(journey.view.rocket.hull).toBe(battle.fleetAfter()[0].hull);
    expect(journey.view.rocket.hull).toBeLessThan(100);
  });

  test('costs nothing if it is beaten cleanly', () => {
    const { journey, battle } = boarded();
    expect(resume(journey.endDeck(), battle)).toEqual(STATIONS);
  });

  test('takes from that same battle the wrecked station, and that of an injured officer', () => {
    const { journey, battle, station } = boarded();
    const [other] = without(station);
    journey.endDeck({ outcome: 'defeat', wrecked: [station], fates: fatesWithInjuryAt(journey, other) });
    expect(resume(journey, battle)).toEqual(without(station, other));
    expect(journey.run.fight).toMatchObject({ hasBeenBoarded: true, encounter: { key: 'first galleon' } });
  });

  test('leaves an injury that lasts for two more battles', () => {
    const { journey } = boarded();
    journey
      .endDeck({ fates: ['injured'] })
      .carryOn()
      .endBattle();
    expect(journey.view.officers[0].injury.battles).toBe(2);
  });

  test('gives no chance to change stations before the battle goes on', () => {
    const { run, view } = boarded().journey.endDeck();
    expect(run.command({ type: 'assign', officer: view.officers[0].id, station: 'helm' }).accepted).toBe(
      false,
    );
  });
});
