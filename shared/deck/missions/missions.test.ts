import { describe, expect, test } from 'vitest';
import { Alarm, Fighter, Vulnerable } from '../model/components.ts';
import { FIRES, FOLLOWERS } from '../model/queries.ts';
import { footingNear, tileOf } from '../space/body.ts';
import { fight } from '../testing/fight.ts';
import { somewhereIn } from './fittings.ts';

const squad = [
  { name: 'Ash', class: 'gunner', station: 'helm' },
  { name: 'Bo', class: 'medic', station: 'reactor' },
];

function play(setup) {
  const deck = fight(setup);
  const ends = () => (deck.until(() => deck.deck.outcome !== null, 6 * 3600), deck.deck.result());
  return {
    ...deck,
    ends,
    view: () => deck.deck.view(),
    handOver: () => deck.deck.command({ type: 'autopilot', on: true }),
  };
}
const board = (mission, more = {}) =>
  play({ mission, squad, garrison: ['cutthroat'], reserves: [], ...more });
const fates = ({ officers }) => officers.map(({ fate }) => fate);

test.for(['clear', 'loot', 'sabotage', 'rescue'])(
  'the officers’ AI can %s, and leaves the prize',
  (mission) => {
    const deck = board(mission);
    deck.handOver();
    expect(deck.ends()).toMatchObject({
      outcome: 'victory',
      prizeTaken: false,
      salvagers: { rescued: mission === 'rescue' },
    });
    expect(deck.deck.command({ type: 'leave' })).toEqual({ accepted: false, reason: 'The fight is over.' });
  },
);

test('a fight can be handed over and taken back', () => {
  const deck = board('loot');
  const stop = { type: 'stop', officers: [deck.squad[0].id] };
  deck.handOver();
  deck.run(30);
  expect(deck.view().squad.map(({ unit }) => unit.activity)).not.toEqual(['Idle', 'Idle']);
  expect(deck.deck.refusal(stop)).toMatch('Take command');
  deck.deck.command({ type: 'autopilot', on: false });
  deck.run(30);
  expect(deck.view().squad.map(({ unit }) => unit.activity)).toEqual(['Idle', 'Idle']);
});

test('the prize is behind a locked door, and comes home even from a withdrawal', () => {
  const deck = board('loot');
  deck.fell(deck.crew());
  deck.order(deck.squad, { type: 'use', site: deck.view().sites.find(({ role }) => role === 'prize').id });
  deck.until(() => deck.view().objective.prize === 'taken', 3000);
  expect(deck.events('door').map(({ state }) => state)).toContain('cut');
  deck.deck.command({ type: 'leave' });
  expect(deck.ends()).toMatchObject({ outcome: 'withdrew', prizeTaken: true });
});

test('a rescue fails if the captive dies', () => {
  const deck = board('rescue');
  deck.fell(deck.crew());
  deck.order(deck.squad, {
    type: 'use',
    site: deck.view().sites.find(({ role }) => role === 'objective').id,
  });
  deck.until(() => deck.view().objective.state === 'done', 4000);
  deck.fell(deck.scope.world.select(FOLLOWERS));
  deck.handOver();
  expect(deck.ends()).toMatchObject({ outcome: 'withdrew', salvagers: { rescued: false } });
});

describe('leaving', () => {
  function apart() {
    const deck = board('loot');
    const [pirate] = deck.crew();
    deck.carry(deck.squad[1], footingNear(deck.scope, tileOf(pirate)));
    return { ...deck, pirate };
  }

  test.for([
    ['cleared', 'injured'],
    ['held', 'lost'],
  ])('one who fell in a room that is %s is %s', ([room, fate]) => {
    const isCleared = room === 'cleared';
    const deck = apart();
    deck.fell([deck.squad[1], ...(isCleared ? [deck.pirate] : [])]);
    expect(deck.view().squad[1].safe).toBe(isCleared);
    deck.deck.command({ type: 'leave' });
    expect(fates(deck.ends())).toEqual(['fit', fate]);
  });

  test('needs someone at the breach while any foe is aboard', () => {
    const deck = apart();
    deck.fell([deck.squad[0]]);
    expect(deck.view().cannotLeave).toBe('An officer must be at the breach.');
  });

  test('a squad that is all down is lost', () => {
    const deck = board('loot');
    deck.fell(deck.squad);
    expect(deck.ends()).toMatchObject({ outcome: 'defeat', officers: [{ fate: 'lost' }, { fate: 'lost' }] });
  });

  test('a squad is not lost while one of it is about to get up', () => {
    const deck = board('loot', { squad: [{ ...squad[0], traits: ['stubborn'] }] });
    deck.fell(deck.squad);
    deck.run(400);
    expect(deck.view()).toMatchObject({ outcome: null, squad: [{ downed: false }] });
  });

  test('a squad that waits is put off when the hulk breaks up', () => {
    const deck = board('loot');
    deck.fell(deck.crew());
    expect(deck.ends()).toMatchObject({ outcome: 'withdrew', ticks: 6 * 3600 });
  });
});

describe('the alarm', () => {
  test('jumps when the squad is seen', () => {
    const deck = board('loot');
    const { left } = deck.view().alarm;
    deck.carry(deck.crew()[0], footingNear(deck.scope, tileOf(deck.squad[0])));
    deck.run(10);
    expect(deck.events('noticed')).toHaveLength(1);
    expect(deck.view().alarm.left).toBe(left - 10 - 480);
  });

  test('brings reinforcements, who come for the squad', () => {
    const deck = board('loot', { reserves: ['brute'] });
    deck.fell(deck.crew());
    deck.run(deck.scope.root.get(Alarm).due);
    expect(deck.events('reinforcements')).toMatchObject([{ count: 2 }]);
    deck.until(() => deck.view().units.some(({ kind }) => kind === 'brute'), 1800);
    expect(deck.view().alarm.level).toBe(1);
  });
});

test('the fog hides the crew, and shows life signs next to an explored room', () => {
  const deck = board('loot');
  const [pirate] = deck.crew();
  const beyond = deck
    .view()
    .rooms.findIndex(({ sight, lifeSigns }) => sight === 'unexplored' && lifeSigns === 0);
  deck.carry(pirate, somewhereIn(deck.scope, beyond));
  expect(deck.view().units.map(({ name }) => name)).toEqual(['Ash', 'Bo']);
  expect(deck.view().rooms[beyond].lifeSigns).toBe(1);
  expect(deck.deck.refusal({ type: 'attack', officers: [deck.squad[0].id], target: pirate.id })).toMatch(
    'in sight',
  );
});

describe('the crippling blow', () => {
  const after = (blow) =>
    board('loot', { blow, garrison: ['turret', 'cutthroat', 'cutthroat', 'cutthroat'] });
  const hazards = (deck) => new Set(deck.view().rooms.map(({ hazard }) => hazard));

  test('Plasma leaves fires that hurt the crew', () => {
    const deck = after('plasma');
    deck.run(30);
    expect(deck.crew()[1].get(Vulnerable).health).toBeLessThanOrEqual(60);
    expect(deck.scope.world.select(FIRES).length).toBeGreaterThan(1);
  });

  test('Ion kills the turrets and the lights', () => {
    const deck = after('ion');
    expect(deck.view().dark).toBe(true);
    expect(deck.crew().map((hand) => hand.get(Fighter).kind)).not.toContain('turret');
  });

  test('Radiation weakens the crew and leaves hot rooms', () => {
    const deck = after('radiation');
    expect(deck.crew().at(-1).get(Vulnerable).health).toBe(66);
    expect(hazards(deck)).toContain('hot');
  });

  test('Kinetic blows the doors and vents rooms, which choke but do not kill', () => {
    const deck = after('kinetic');
    deck.fell(deck.crew());
    const vented = deck.view().rooms.findIndex(({ hazard }) => hazard === 'vented');
    deck.carry(deck.squad[0], somewhereIn(deck.scope, vented));
    deck.wound(deck.squad[0], 35);
    deck.run(420);
    expect(deck.see(deck.squad[0]).health).toBe(30);
    expect(new Set(deck.view().doors.map(({ state }) => state))).toEqual(new Set(['cut']));
  });

  test('Quantum thins the crew, and the rest port', () => {
    expect(
      after('quantum')
        .crew()
        .map((hand) => hand.get(Vulnerable).recourse),
    ).toEqual(['none', 'port', 'port']);
  });
});

describe('aboard the Rocket', () => {
  const raid = (raiders) => play({ mission: 'defend', squad, station: 'gunnery', raiders });

  test('in peace the crew works, eats and sleeps', () => {
    const deck = fight({ mission: 'peace', squad });
    const words = new Set();
    deck.run(6 * 3600, () => words.add(deck.see(deck.squad[0]).activity));
    expect([...words]).toEqual(expect.arrayContaining(['Working', 'Eating', 'Asleep']));
    expect(deck.deck.outcome).toBeNull();
  });

  test('beating the raiders wins', () => {
    const deck = raid(['cutthroat']);
    deck.handOver();
    expect(deck.ends()).toMatchObject({ outcome: 'victory', wrecked: [] });
  });

  test('losing wrecks the station within the minute, and nobody is left behind', () => {
    const result = raid(['marksman', 'brute', 'brute', 'captain', 'cutthroat', 'cutthroat']).ends();
    expect(result).toMatchObject({ outcome: 'defeat', wrecked: ['gunnery'] });
    expect(result.ticks).toBeLessThanOrEqual(3600);
    expect(fates(result)).not.toContain('lost');
  });
});

test('a melee has equal sides, of the chosen civs', () => {
  const { units } = fight({ mission: 'melee', fighters: 500, civs: ['security'] }).deck.view();
  expect(
    Object.entries(Object.groupBy(units, ({ civ }) => civ)).map(([civ, { length }]) => [civ, length]),
  ).toEqual([
    ['officers', 250],
    ['security', 250],
  ]);
});

test('the load test replaces the fallen', () => {
  const deck = fight({ mission: 'loadTest', fighters: 100, civs: ['pirates'] });
  deck.run(900);
  expect(deck.events('died').length).toBeGreaterThan(20);
  expect(deck.deck.view().units).toHaveLength(100);
});
