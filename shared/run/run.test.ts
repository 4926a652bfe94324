import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STATIONS } from '../deck/model/keys.ts';
import { setupRefusal } from './embark.ts';
import { Run } from './run.ts';
import { fixtureContent, SETUP } from './testing/fixtures.ts';
import { forAnySeed } from './testing/seeds.ts';
import { GALLEON, trip } from './testing/trip.ts';

/** Wins the whole run, and gives its last state. */
function playOut(journey, between = () => {}) {
  while (!journey.run.record) {
    between(journey.run);
    if (journey.at === 'map') journey.jump();
    else if (journey.at === 'battle') journey.endBattle({ crippled: GALLEON });
    else if (journey.run.fight) journey.endDeck();
    else journey.choose(journey.options.findIndex(({ refusal }) => !refusal));
  }
  return journey.run.snapshot();
}

describe('setting out', () => {
  test('a run opens on its first sector, with a whole Rocket, its drones and four officers at their stations', () => {
    const view = new Run(fixtureContent()).start({ ...SETUP, drones: ['F', 'B', 'D'] }).view();
    expect(view).toMatchObject({
      scene: { title: 'near' },
      rocket: { hull: 100 },
      scrap: 100,
      lead: 2,
      modules: [],
    });
    expect(view.drones.map(({ key }) => key)).toEqual(['F', 'B', 'D']);
    expect(new Set(view.officers.map(({ station }) => station))).toEqual(new Set(STATIONS));
  });

  test.for([
    [{ seed: 'x'.repeat(201) }, 'A seed is at most 200 characters.'],
    [{ level: 'nightmare' }, 'There is no difficulty "nightmare".'],
    [{ rocket: 'A' }, 'There is no rocket "A".'],
    [{ drones: ['A', 'B'] }, 'Pick 3 different drones.'],
    [{ drones: ['A', 'B', 'B'] }, 'Pick 3 different drones.'],
    [{ drones: ['A', 'B', 'Raider'] }, 'Pick 3 different drones.'],
    [{ drones: ['A', 'B', 'C', 'C'] }, 'Pick 3 different drones.'],
  ])('a bad setup is refused: %#', ([fields, refusal]) => {
    const [content, setup] = [fixtureContent(), { ...SETUP, ...fields }];
    expect(setupRefusal(content, setup)).toBe(refusal);
    expect(() => new Run(content).start(setup)).toThrow(refusal);
  });
});

describe('luck', () => {
  test('a seed gives the same run in any letter case, spacing or Unicode form', () => {
    const [one, ...same] = ['Café Straße', '  CAFÉ STRASSE\n', 'Cafe\u0301 ｓtraße'].map((seed) =>
      playOut(trip({ seed })),
    );
    expect(same).toEqual([one, one]);
    expect(trip({ seed: 'Cafe Strasse' }).view.nodes).not.toEqual(trip({ seed: 'Café Straße' }).view.nodes);
  });

  test('looking never shifts it', () =>
    forAnySeed(3, (seed) => {
      const look = (run) => [run.view(), run.homeDeck, run.fight, run.met, run.record];
      expect(playOut(trip({ seed }), look)).toEqual(playOut(trip({ seed })));
    }));

  test('no two fights of a run share their dice', () => {
    const seeds = [];
    playOut(trip(), ({ fight }) => fight && seeds.push(fight.seed));
    expect(seeds.length).toBeGreaterThan(10);
    expect(new Set(seeds).size).toBe(seeds.length);
  });
});

describe('commands', () => {
  const anyId = fc.integer({ min: -1, max: 40 });
  const anyCommand = fc.oneof(
    fc.record({ type: fc.constant('jump'), node: anyId }),
    fc.record({ type: fc.constant('choose'), option: fc.constantFrom(-1, 0, 1, 2, 3, 9, 0.5, NaN) }),
    fc.record({
      type: fc.constant('assign'),
      officer: anyId,
      station: fc.constantFrom(...STATIONS, 'galley'),
    }),
    fc.constant({ type: 'dance' }),
  );
  const PLACES = [
    (journey) => journey,
    (journey) => journey.jump(),
    (journey) => journey.jump().endBattle({ crippled: GALLEON, surrendered: ['Raider'] }),
    (journey) => journey.send({ type: 'abandon' }),
    ...['shop', 'dock', 'event', 'derelict'].map((kind) => (journey) => journey.visit(kind)),
  ];

  test('one that is refused gives a reason and changes nothing', async () => {
    const property = fc.property(
      fc.constantFrom(...PLACES),
      fc.array(anyCommand, { minLength: 12 }),
      (reach, commands) => {
        const { run } = reach(trip({ scrap: 40 }));
        const refusals = commands.flatMap((command) => {
          const before = run.snapshot();
          const { accepted, reason } = run.command(command);
          return accepted ? [] : [{ reason, before, after: run.snapshot() }];
        });
        expect(refusals).toEqual(
          refusals.map(({ before }) => ({ reason: expect.stringMatching(/\.$/), before, after: before })),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('a jump needs a route, and nothing left to do', () => {
    const jump = ({ run, view }, state) =>
      run.command({ type: 'jump', node: view.nodes.find((node) => node.state === state).id }).reason;
    expect(jump(trip(), 'ahead')).toBe('No route leads there from here.');
    expect(jump(trip().jump(), 'open')).toBe('There is a fight to finish first.');
    expect(jump(trip().visit('shop'), 'open')).toBe('There is a choice to make first.');
    expect(jump(trip().send({ type: 'abandon' }), 'open')).toBe('The run is over.');
  });
});

describe('endings', () => {
  test('beating the last boss wins, and the record counts the deeds', () => {
    const journey = trip()
      .engage()
      .endBattle({ surrendered: ['Raider'], reactions: 7 })
      .choose('Spare them');
    journey.visit('derelict').choose('Board it').endDeck({ prizeTaken: true }).getThrough();
    expect(journey.visit('boss').getThrough().run.record).toBeUndefined();
    expect(journey.visit('boss').endBattle({ crippled: GALLEON }).run.record).toMatchObject({
      ending: 'won',
      sector: 1,
      deeds: { jumps: 3, battles: 3, bosses: 2, boardings: 1, prizes: 1, reactions: 7, spared: 1 },
    });
  });

  test('losing the Rocket ends it, and the record says what did the damage', () => {
    const journey = trip({ seed: ' Orion ' }).given({ kind: 'hull', amount: -5 });
    journey.engage().endBattle({ hull: 65, damage: { Raider: 30 } });
    journey.visit('boss').endBattle({ outcome: 'defeat', hull: 0, damage: { Raider: 25, Tyrant: 40 } });
    expect(journey.run.record).toMatchObject({
      ending: 'destroyed',
      seed: 'orion',
      sector: 0,
      place: 'warlord',
      damage: [
        { name: 'Raider', hull: 55 },
        { name: 'Tyrant', hull: 40 },
        { name: 'event 1', hull: 5 },
      ],
      lastDamage: [
        { name: 'Tyrant', hull: 40 },
        { name: 'Raider', hull: 25 },
      ],
    });
  });

  test('losing the last officer ends it, on a deck or in an event', () => {
    const alone = () => trip().given(...Array.from({ length: 3 }, () => ({ kind: 'loseOfficer' })));
    const { record } = alone()
      .given({ kind: 'boarding' })
      .endDeck({ outcome: 'defeat', fates: ['lost'] }).run;
    expect([record.ending, record.fallen.length]).toEqual(['deserted', 4]);
    expect(alone().suffer({ kind: 'loseOfficer' }, { kind: 'battle' }).run.record.ending).toBe('deserted');
  });

  test('a run can be abandoned in mid-fight, but only once', () => {
    const { run, options } = trip().jump().send({ type: 'abandon' });
    expect([run.record.ending, run.fight, options]).toEqual(['abandoned', undefined, []]);
    expect(run.command({ type: 'abandon' }).accepted).toBe(false);
  });
});

test('a remark comes from someone aboard, and lasts until the next jump', () => {
  const journey = trip().jump().getThrough();
  expect(journey.view.remark).toEqual({ speaker: journey.view.drones[0].id, line: 'Ha.' });
  expect(journey.jump().view.remark).toBeNull();
  const [gunner, , medic] = journey.view.officers;
  expect(journey.given({ kind: 'loseOfficer', officer: gunner.id }).view.remark.speaker).toBe(medic.id);
  expect(journey.given({ kind: 'loseOfficer', officer: medic.id }).view.remark).toBeNull();
});
