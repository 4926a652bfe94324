import { expect, test } from 'vitest';
import { credit, dailySeed, isLevelOpen, lockOn, profileSchema } from './profile.ts';
import { trip } from './testing/trip.ts';

const fresh = profileSchema.parse({});
const { record, met } = trip().send({ type: 'abandon' }).run;
const slayer = { key: 'slayer', unlocks: 'F', isEarnedBy: ({ deeds }) => deeds.bosses > 0 };

test('a run is credited once, however often it is handed in', () => {
  const once = credit(fresh, record, met, []);
  expect(once).toMatchObject({ history: [record], codex: met, levelsWon: [] });
  expect(credit(once, record, met, [])).toBe(once);
});

test('another run on the same seed is credited too, and comes first', () => {
  const twice = credit(credit(fresh, record, met, []), { ...record, id: 'again' }, [...met, 'event:new'], []);
  expect(twice.history.map(({ id }) => id)).toEqual(['again', 'run']);
  expect(twice.codex).toEqual([...met, 'event:new']);
});

test('the history keeps the latest 200 runs', () => {
  let profile = fresh;
  for (let id = 1; id <= 201; id++) profile = credit(profile, { ...record, id: String(id) }, [], []);
  expect([profile.history.length, profile.history.at(-1).id]).toEqual([200, '2']);
});

test('an achievement unlocks its ship for good, even from a lost run', () => {
  const idle = credit(fresh, record, [], [slayer]);
  expect([lockOn(idle, 'F', [slayer]), lockOn(idle, 'A', [slayer])]).toEqual([slayer, undefined]);
  const earned = credit(idle, { ...record, id: '2', deeds: { bosses: 1 } }, [], [slayer]);
  expect(lockOn(credit(earned, { ...record, id: '3' }, [], [slayer]), 'F', [slayer])).toBeUndefined();
});

test.for([
  ['easy', ['easy', 'fair', 'hard']],
  ['fair', ['easy', 'fair', 'hard', 'first']],
  ['hard', ['easy', 'fair', 'hard', 'first']],
  ['first', ['easy', 'fair', 'hard', 'first', 'second']],
])('a win on %s opens %j', ([level, open]) => {
  const steps = { easy: null, fair: null, hard: null, first: 'fair', second: 'first' };
  const levels = Object.entries(steps).map(([key, after]) => ({ key, after }));
  const profile = credit(fresh, { ...record, ending: 'won', level }, [], []);
  expect(levels.filter((one) => isLevelOpen(profile, one, levels)).map(({ key }) => key)).toEqual(open);
});

test('each day has its own voyage', () => {
  const chart = (date) => trip({ seed: dailySeed(date) }).view.nodes;
  expect(chart('2030-01-02')).not.toEqual(chart('2030-01-03'));
});
