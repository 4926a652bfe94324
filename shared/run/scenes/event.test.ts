import { expect, test } from 'vitest';
import { story } from '../testing/fixtures.ts';
import { trip } from '../testing/trip.ts';

const refusalOf = (journey, choice) => journey.face(choice).options[0].refusal;

test('the odds shown are the real ones', () => {
  const outcomes = [10, 30, 60].map((percent) => ({ percent, story: `${percent}`, changes: [] }));
  const journey = trip().face({ outcomes });
  expect(journey.options[0].outcomes.map(({ percent }) => percent)).toEqual([10, 30, 60]);

  const saved = journey.run.snapshot();
  const tries = 6000;
  const stories = Array.from({ length: tries }, (_, seed) => {
    const save = structuredClone(saved);
    save.entities[0].components.Voyage.seed = String(seed);
    journey.run.restore(save);
    return journey.choose(0).view.scene.story;
  });
  for (const outcome of outcomes) {
    const percent = (100 * stories.filter((told) => told === outcome.story).length) / tries;
    expect(Math.abs(percent - outcome.percent)).toBeLessThan(2);
  }
});

test('a choice takes its cost, and is refused to whoever cannot pay', () => {
  expect(trip().face({ cost: 100 }).choose(0).view.scrap).toBe(0);
  expect(refusalOf(trip(), { cost: 101 })).toBe('It costs 101 scrap, and you have 100.');
});

test('a drone or an officer opens a choice while aboard', () => {
  const journey = trip();
  const medic = journey.view.officers.find((officer) => officer.class.key === 'medic');
  const needs = [{ drone: 'F' }, { officer: 'medic' }, { trait: medic.traits[0].key }];
  const refusals = () =>
    journey.face(...needs.map((need) => ({ needs: need }))).options.map(({ refusal }) => refusal);
  expect(refusals()).toEqual(['Needs: F.', null, null]);
  journey.given({ kind: 'drone', key: 'F' }, { kind: 'loseOfficer', officer: medic.id });
  expect(refusals()).toEqual([null, 'Needs: Medic.', `Needs: ${medic.traits[0].name} officer.`]);
});

test.for([
  [2, 2, null],
  [2, 1, 'Needs: Reputation 2.'],
  [-2, -2, null],
  [-2, -1, 'Needs: Reputation −2 or worse.'],
])('a need for reputation %i, at %i', ([reputation, amount, refusal]) => {
  expect(refusalOf(trip().given({ kind: 'reputation', amount }), { needs: { reputation } })).toBe(refusal);
});

test('a module cannot be traded by a Rocket that has none', () => {
  const trade = { outcomes: story({ kind: 'loseModule' }, { kind: 'scrap', amount: 90 }) };
  expect(refusalOf(trip(), trade)).toBe('You have no module to give.');
  expect(refusalOf(trip().given({ kind: 'module' }), trade)).toBeNull();
});

test('nobody pays for repairs to a whole Rocket', () => {
  const repairs = { cost: 10, outcomes: story({ kind: 'hull', amount: 20 }) };
  expect(refusalOf(trip(), repairs)).toBe('You have no use for it.');
  expect(refusalOf(trip().given({ kind: 'hull', amount: -1 }), repairs)).toBeNull();
});
