import { expect, test } from 'vitest';
import { alpha, hulk, raider, tyrant } from '../../battle/testing/fixtures.ts';
import { stage } from '../../battle/testing/stage.ts';
import { DIFFICULTY_RULES } from './difficulty-rules.ts';
import { rocket } from './player/rocket.ts';

function under(key, setting = {}) {
  const conditions = DIFFICULTY_RULES.filter((rule) => rule.key === key);
  return stage({ player: [alpha], enemy: [raider, hulk], conditions, ...setting });
}

test.for([
  { key: 'gentle', damage: 7 },
  { key: 'fierce', damage: 12 },
  { key: 'ambush', damage: 15 },
])('$key makes a hit of 10 one of $damage', ({ key, damage }) => {
  expect(under(key).intents()[0]).toBe(`Raider: Shot on Main Rocket for ${damage}`);
});

test('ambush finds the banks low', () => {
  expect(under('ambush').ship(rocket).banks?.charge).toBe(25);
});

test('plated adds hull to the enemy alone', () => {
  const battle = under('plated');
  expect([raider, rocket].map((who) => battle.ship(who).hull)).toEqual([115, 100]);
});

test('dugIn shields each enemy through the turn in which it arrives', () => {
  const battle = under('dugIn', { enemy: [hulk], waiting: [raider], places: 2 });
  expect(battle.ship(hulk).shield).toBe(6);
  battle.endTurn();
  expect([hulk, raider].map((who) => battle.ship(who).shield)).toEqual([0, 6]);
});

test('resolute bars a hack for one turn', () => {
  const battle = under('resolute');
  expect(battle.statuses(raider)).toEqual(['hardened']);
  expect(battle.endTurn().refusal(alpha, 'Hack', raider)).toBeUndefined();
});

test('spiteful hurts the Rocket for each kill', () => {
  expect(under('spiteful').use(alpha, 'Kill', hulk).transcript()).toContain('Main Rocket takes 2');
});

test('primed fills a boss’s banks once, however many escorts it has', () => {
  expect(under('primed', { enemy: [tyrant, hulk] }).ship(tyrant).banks?.charge).toBe(80);
});
