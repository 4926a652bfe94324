import { expect, test } from 'vitest';
import { charge } from '../../../battle/effects/charge.ts';
import { harm } from '../../../battle/effects/harm.ts';
import { alpha, beta, hulk } from '../../../battle/testing/fixtures.ts';
import { rocket, stage } from '../../../battle/testing/stage.ts';
import { censer, guardian, sentinel } from './guardian.ts';

const player = [alpha, beta];

test('The Guardian is built on the Rocket’s model, with one condition that the player lacks', () => {
  const battle = stage({ player, enemy: [guardian] });
  const boss = battle.ship('The Guardian');
  expect(boss).toMatchObject({ role: 'Boss', banks: { charge: 50 }, traits: [{ name: 'Aegis' }] });
  expect(battle.ship(rocket).traits).toEqual([]);
  expect(boss.kit.map(({ menu, name }) => menu ?? name)).toEqual(
    expect.arrayContaining(['Attack', 'Summon Drone', 'Charge', 'Last Light']),
  );
});

test('it takes half damage while a drone of its own is out', () => {
  const battle = stage({ player, enemy: [guardian, censer] }).use(alpha, 'Shot', guardian);
  expect(battle.transcript()).toContain('Alpha hits The Guardian for 5');
  expect(battle.given(censer, harm(99)).use(beta, 'Shot', guardian).transcript()).toContain(
    'Beta hits The Guardian for 10',
  );
});

test('neither a hacked drone nor a ship that is no drone shields it', () => {
  const battle = stage({ player, enemy: [guardian, censer, hulk] }).use(alpha, 'Hack', censer);
  expect(battle.use(beta, 'Shot', guardian).transcript()).toContain('Beta hits The Guardian for 10');
});

test('it changes pattern when alone', () => {
  expect(stage({ player, enemy: [guardian] }).intents()[0]).toMatch('Wrath');
  expect(stage({ player, enemy: [guardian, sentinel] }).intents()[0]).not.toMatch('Wrath');
});

test('it summons a drone, which shows an intent before it acts', () => {
  const battle = stage({ enemy: [guardian, sentinel], hangar: [censer] }).endTurn();
  expect(battle.transcript().filter((line) => line.startsWith('Censer'))).toEqual(['Censer joins the fight']);
  expect(battle.intents()).toContainEqual(expect.stringMatching('Censer: Offering'));
});

test('with full banks it fires its ultimate at the whole fleet', () => {
  const battle = stage({ player, enemy: [guardian] })
    .given(guardian, charge(50))
    .endTurn();
  expect(battle.intents()).toEqual([
    'The Guardian: Last Light on Main Rocket for 22, Alpha for 22, Beta for 22',
  ]);
  expect(battle.endTurn().ship(guardian).banks?.charge).toBe(0);
});

test('Censer feeds the banks of whichever side holds it', () => {
  const battle = stage({ player, enemy: [guardian, censer] })
    .use(alpha, 'Hack', censer)
    .use(censer, 'Offering', guardian);
  expect(battle.transcript()).toContain('Main Rocket gains 20% charge');
  expect(
    stage({ enemy: [guardian, censer] })
      .endTurn()
      .transcript(),
  ).toContain('The Guardian gains 20% charge');
});

test('Sentinel covers whichever friend is worst hurt', () => {
  const battle = stage({ player, enemy: [sentinel, hulk, hulk] })
    .given('Hulk 2', harm(60))
    .endTurn(3);
  expect(battle.transcript()).toContain('Hulk 2 gains a shield of 12');
});
