import { expect, test } from 'vitest';
import { harm } from '../../../battle/effects/harm.ts';
import { status } from '../../../battle/effects/status.ts';
import { alpha, beta, hulk, raider } from '../../../battle/testing/fixtures.ts';
import { rocket, stage } from '../../../battle/testing/stage.ts';
import { blitz } from '../player/blitz.ts';
import { bastion } from './bastion.ts';
import { leech } from './leech.ts';
import { longbow } from './longbow.ts';
import { marauder } from './marauder.ts';
import { reaver } from './reaver.ts';
import { scorcher } from './scorcher.ts';
import { siren } from './siren.ts';
import { stitcher } from './stitcher.ts';

const player = [alpha, beta];

test('Reaver hits harder once a friend has fallen', () => {
  const battle = stage({ player, enemy: [reaver, hulk] });
  expect(battle.intents()[0]).toBe('Reaver: Rake on Alpha for 10');
  expect(battle.use(alpha, 'Kill', hulk).intents()).toEqual(['Reaver: Rake on Alpha for 15']);
});

test('Scorcher sets the whole fleet alight', () => {
  const battle = stage({ player, enemy: [scorcher] }).endTurn();
  expect([rocket, ...player].map((who) => battle.statuses(who))).toEqual([
    ['burning'],
    ['burning'],
    ['burning'],
  ]);
});

test('Scorcher blows up its friends, and the blast can spread', () => {
  const battle = stage({ player, enemy: [scorcher, scorcher, hulk] }).given(
    'Scorcher 2',
    harm(scorcher.hull - 1),
  );
  expect(battle.use(alpha, 'Kill', scorcher).transcript().slice(2)).toEqual([
    'Scorcher is destroyed',
    'Scorcher 2 takes 6',
    'Scorcher 2 is destroyed',
    'Hulk takes 6',
    'Hulk takes 6',
  ]);
});

test('Leech drinks the banks, and then bites harder', () => {
  const battle = stage({ player, enemy: [leech] }).endTurn();
  expect(battle.ship(rocket).banks?.charge).toBe(20);
  expect(battle.intents()).toEqual(['Leech: Bite on Main Rocket for 16']);
});

test('Longbow aims and then hits like a boss, unless the lock is stolen', () => {
  const battle = stage({ player, enemy: [longbow] }).endTurn();
  expect(battle.intents()).toEqual(['Longbow: Long Shot on Main Rocket for 24']);
  battle.given(longbow, status('ionised')).use(alpha, 'Radiation', longbow);
  expect(battle.intents()).toEqual(['Longbow: Long Shot on Main Rocket for 8']);
});

test('Bastion shields its whole side through the player’s turn', () => {
  const battle = stage({ player, enemy: [bastion, hulk, raider] }).endTurn();
  expect([bastion, hulk, raider].map((who) => battle.ship(who).shield)).toEqual([9, 9, 9]);
});

test('Bastion punishes each hit, though shots in the air land even if their ship is lost', () => {
  const battle = stage({ player: [blitz], enemy: [bastion] }).given(blitz, harm(blitz.hull - 2));
  const lines = battle
    .use(blitz, 'Slug Volley', bastion)
    .transcript()
    .filter((line) => line.startsWith('Blitz'));
  expect(lines.slice(1)).toEqual([
    'Blitz hits Bastion for 3',
    'Blitz takes 2',
    'Blitz is destroyed',
    'Blitz hits Bastion for 3',
  ]);
});

test('Stitcher mends a friend and wipes off its marks', () => {
  const battle = stage({ player, enemy: [stitcher, hulk] })
    .given(hulk, harm(30))
    .endTurn();
  expect(battle.given(hulk, status('exposed')).endTurn().ship(hulk)).toMatchObject({
    hull: 84,
    statuses: [],
  });
});

test('Siren sings the sturdiest drone over to its side', () => {
  expect(
    stage({ player: [blitz], enemy: [siren, hulk, hulk] })
      .endTurn()
      .ship(blitz).team,
  ).toBe('enemy');
});

test('Marauder drives its escorts on', () => {
  const battle = stage({ enemy: [marauder, raider, raider, raider] }).endTurn();
  expect(battle.transcript()).toContain('Raider hits Main Rocket for 15');
});

test('Marauder cannot be hacked, and its armour stops hits but not reactions', () => {
  const battle = stage({ player, enemy: [marauder, raider, raider] });
  expect(battle.use(alpha, 'Shot', marauder).transcript()).toContain('Alpha hits Marauder for 8');
  expect(battle.refusal(beta, 'Hack', marauder)).toBe('It is too large to hack.');
  expect(battle.use(beta, 'Radiation', marauder).use(rocket, 'Laser', marauder).transcript()).toContain(
    'Marauder takes 6',
  );
});
