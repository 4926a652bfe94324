import { expect, test } from 'vitest';
import { harm } from '../../../battle/effects/harm.ts';
import { alpha, beta, hulk, raider } from '../../../battle/testing/fixtures.ts';
import { stage } from '../../../battle/testing/stage.ts';
import { cantor } from './cantor.ts';
import { martyr } from './martyr.ts';
import { reliquary } from './reliquary.ts';
import { wraith } from './wraith.ts';

const player = [alpha, beta];

test('Wraith shrugs off one hit a turn, and that hit halves its attack', () => {
  const battle = stage({ player, enemy: [wraith] });
  expect(battle.intents()).toEqual(['Wraith: Cold Touch on Alpha for 10']);
  expect(battle.use(alpha, 'Kill', wraith).intents()).toEqual(['Wraith: Cold Touch on Alpha for 5']);
  expect(battle.endTurn().statuses(wraith)).toEqual(['phased']);
});

test('Martyr blows up on the whole fleet', () => {
  const battle = stage({ player, enemy: [martyr, hulk] }).endTurn();
  expect(battle.ship(martyr).traits).toMatchObject([{ counter: 1 }]);
  expect(battle.endTurn().transcript()).toEqual(
    expect.arrayContaining(['Martyr is destroyed', 'Main Rocket takes 12', 'Beta takes 12']),
  );
});

test('hacked on its last turn, it blows up on its own side, and puts out the fuse of one that it destroys', () => {
  const battle = stage({ player, enemy: [martyr, martyr, hulk] })
    .endTurn()
    .given('Martyr 2', harm(20));
  const lines = battle.use(alpha, 'Hack', martyr).endTurn().transcript();
  expect(lines.filter((line) => line.endsWith('takes 12'))).toEqual(['Martyr 2 takes 12', 'Hulk takes 12']);
});

test('Cantor Overcharges its friends, unless it is hit', () => {
  const battle = stage({ player, enemy: [cantor, raider] });
  expect(battle.intents()).toContain('Raider: Shot on Main Rocket for 15');
  expect(battle.use(alpha, 'Shot', cantor).intents()).toContain('Raider: Shot on Main Rocket for 10');
});

test('Reliquary saves one escort a round', () => {
  const battle = stage({ player, enemy: [reliquary, hulk] }).use(alpha, 'Kill', hulk);
  expect(battle.transcript().slice(2)).toEqual(['Last Rites on Hulk', 'Hulk mends 8 hull']);
  expect(battle.use(beta, 'Shot', hulk).transcript()).toContain('Hulk is destroyed');
});
