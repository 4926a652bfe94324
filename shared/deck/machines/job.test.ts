import { expect, test } from 'vitest';
import { fall } from '../combat/health.ts';
import { ignite } from '../hazards/fire.ts';
import { addSite } from '../jobs/sites.ts';
import { offerJobs } from '../missions/fittings.ts';
import { Busy, claim } from '../model/busy.ts';
import { Station, Worker } from '../model/components.ts';
import { hall, stage } from '../testing/stage.ts';

function atTable() {
  const deck = stage(['..T..', '.....']);
  const diner = deck.put('dummy', 1, 2).set(Worker, { jobs: ['eat'] });
  deck.until(() => deck.see(diner).pose === 'eat');
  return { deck, diner, table: deck.siteAt(3, 1) };
}

test('one machine runs a job that it has never heard of, from data', () => {
  const polished = [];
  const polish = {
    key: 'polish',
    label: 'Polish',
    word: 'Polishing',
    pose: 'work',
    priority: 10,
    range: 9,
    ticks: 50,
  };
  const finish = (_scope, _worker, site) => polished.push(site.id);
  const deck = stage(hall(), { jobs: [{ ...polish, finish, wanted: () => polished.length === 0 }] });
  const brass = addSite(deck.scope, deck.tile(6, 1), ['polish']);
  const hand = deck.put('dummy', 1, 1).set(Worker, { jobs: ['polish'] });
  deck.until(() => deck.see(hand).activity === 'Polishing');
  expect(deck.see(hand)).toMatchObject({ x: 5, y: 1, pose: 'work' });
  expect(deck.until(() => polished.length > 0)).toBe(45);
  expect(polished).toEqual([brass.id]);
});

test('a worker leaves its station to eat and to sleep, and then goes back', () => {
  const deck = stage(['K.T.B', '.....']);
  const hand = deck.put('dummy', 1, 2).set(Worker, {
    jobs: ['man', 'eat', 'sleep'],
    post: deck.siteAt(1, 1).id,
    due: { eat: 300, sleep: 600 },
  });
  const poses = [];
  deck.run(7000, () => {
    const { pose } = deck.see(hand);
    if (!['idle', 'walk', poses.at(-1)].includes(pose)) poses.push(pose);
  });
  expect(poses.join(' ')).toMatch(/^work eat (work )?sleep work$/);
});

test('a job holds worker and station to each other, so that nobody else takes the station', () => {
  const { deck, diner, table } = atTable();
  const late = deck.put('dummy', 5, 2).set(Worker, { jobs: ['eat'] });
  deck.run(130);
  expect([diner.get(Busy).target, table.get(Busy).target]).toEqual([table.id, diner.id]);
  expect(deck.see(late).activity).toBe('Idle');
});

test.for([
  ['worker', 'table'],
  ['table', 'worker'],
])('when the %s is taken, the job drops and frees the %s', ([taken, freed]) => {
  const { deck, diner: worker, table } = atTable();
  const sides = { worker, table };
  claim(sides[taken], 'something urgent', 90);
  deck.run(5);
  expect(sides[freed].get(Busy).owner).toBeNull();
  expect(sides[taken].get(Busy).owner).toBe('something urgent');
});

test('the station of a worker who dies is freed', () => {
  const { deck, diner, table } = atTable();
  fall(deck.scope, diner);
  deck.run(30);
  expect(table.get(Busy).owner).toBeNull();
});

test('a sleeper sees nothing, but a hit wakes it', () => {
  const deck = stage(['B....', '.....']);
  const sleeper = deck.put('pirate', 2, 1).set(Worker, { jobs: ['sleep'] });
  deck.run(10);
  const ash = deck.officer(4, 1);
  deck.order(ash, { type: 'stance', stance: 'neutral' });
  deck.run(120);
  expect(deck.see(sleeper).activity).toBe('Asleep');
  deck.order(ash, { type: 'attack', target: sleeper.id });
  deck.run(60);
  expect(deck.see(sleeper).activity).toBe('Attacking');
});

test('the crew puts out a fire and then repairs the station, unasked', () => {
  const deck = stage(['K....', '.....']);
  offerJobs(deck.scope, 0, ['repair']).set(Station, { key: 'helm', integrity: 80 });
  ignite(deck.scope, deck.tile(2, 1), { life: 9000, vigour: 0 });
  deck.officer(5, 2).set(Worker, { jobs: ['repair', 'extinguish'] });
  deck.until(() => deck.deck.view().fires.length === 0);
  expect(deck.deck.view().stations[0].integrity).toBeLessThan(80);
  deck.run(700);
  expect(deck.deck.view().stations[0].integrity).toBe(100);
});

test('an officer who is sent through a locked door cuts it and goes on', () => {
  const deck = stage(['..L..']);
  const ash = deck.officer(1, 1);
  deck.order(ash, { type: 'move', to: { x: 5, y: 1 } });
  deck.until(() => deck.see(ash).activity === 'Cutting');
  deck.until(() => deck.see(ash).x === 5);
  expect(deck.deck.view().doors).toMatchObject([{ state: 'cut' }]);
});

test('a downed officer is revived, with an injury', () => {
  const deck = stage();
  const [ash, bo] = [deck.officer(1, 1), deck.officer(5, 1)];
  fall(deck.scope, bo);
  expect(deck.see(bo)).toMatchObject({ pose: 'fall', activity: 'Down', health: 0 });
  deck.deck.command(deck.deck.click([ash.id], { x: 5.2, y: 1 }).command);
  deck.until(() => deck.events('revived').length > 0);
  expect(deck.see(bo)).toMatchObject({ pose: 'idle', health: 40 });
  expect(deck.see(bo).traits.map((key) => deck.scope.content.traits.get(key).isInjury)).toEqual([true]);
});
