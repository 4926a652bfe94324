import { expect, test } from 'vitest';
import { homeOf, inPlay, takesNoOrders } from '../../../battle/combat/roster.ts';
import { holdsBerth } from '../../../battle/effects/trait-effects.ts';
import { isFlagship } from '../../../battle/model/blueprints.ts';
import { raider } from '../../../battle/testing/fixtures.ts';
import { randomBattle } from '../../../battle/testing/random-battles.ts';
import { stage } from '../../../battle/testing/stage.ts';
import { ALL_ENCOUNTERS } from '../content.ts';
import { SECTOR_FIGHTS } from './index.ts';
import { defineRank } from './sector.ts';

const sectors = Object.entries(SECTOR_FIGHTS).map(([key, fights]) => ({ key, ...fights }));
const hasCapital = ({ opening }) => opening.some(({ build }) => build === 'capital');

test.for(sectors)('$key has all four objectives, and capital ships to board', ({ battles, elites }) => {
  const objectives = new Set(battles.map(({ conditions }) => conditions?.[0].key));
  expect(objectives).toEqual(new Set(['destroy', 'survive', 'protect', 'intercept']));
  expect(elites.every(hasCapital)).toBe(true);
  expect(battles.filter(hasCapital).length * 3).toBeGreaterThanOrEqual(battles.length);
});

test('half of the first sector’s fights have a capital ship', () => {
  const { battles, elites, bosses } = SECTOR_FIGHTS.verdigris;
  const fights = [...battles, ...elites, ...bosses];
  expect(fights.filter(hasCapital).length * 2).toBeGreaterThanOrEqual(fights.length);
});

test('a rank adds hull and damage', () => {
  const battle = stage({ enemy: [raider], conditions: [defineRank('rank', 'Rank', 30, 20)] });
  expect(battle.ship(raider).hull).toBe(130);
  expect(battle.intents()).toEqual(['Raider: Shot on Main Rocket for 12']);
});

test('no encounter puts more on the field than it has spots for, or keeps a random player for ever', () => {
  const faults = new Set();
  for (const enemy of ALL_ENCOUNTERS.all) {
    const terms = { conditions: [], stations: ['helm'] };
    const { battle, play } = randomBattle({ seed: enemy.key, enemy, terms });
    const berths = enemy.opening.some(isFlagship) ? 3 : 4;
    for (let move = 0; move < 1000 && battle.next !== 'end'; move++) {
      play(1);
      const ships = inPlay(battle.scope).filter((one) => homeOf(one) === 'enemy');
      const launchedCount = ships.filter((one) => takesNoOrders(battle.scope, one)).length;
      if (ships.filter(holdsBerth).length > berths || launchedCount > 1)
        faults.add(`${enemy.key} is crowded`);
    }
    if (battle.next !== 'end') faults.add(`${enemy.key} never ends`);
  }
  expect([...faults]).toEqual([]);
});
