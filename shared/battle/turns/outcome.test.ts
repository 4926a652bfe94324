import { expect, test } from 'vitest';
import { harm } from '../effects/harm.ts';
import { hit } from '../effects/hit.ts';
import { shield } from '../effects/shield.ts';
import { status } from '../effects/status.ts';
import { alpha, beta, hulk, move, raider, ship, tyrant } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';

test('the battle is won when the last enemy falls', () => {
  const battle = stage({ player: [alpha], enemy: [hulk] }).use(alpha, 'Kill', hulk);
  expect(battle.transcript().slice(-2)).toEqual(['Hulk is destroyed', 'Victory']);
});

test('the battle is lost with the Rocket, whatever drones are left', () => {
  const battle = stage({ player: [alpha], enemy: [raider, raider] })
    .given(rocket, harm(90))
    .endTurn();
  expect(battle.transcript()).toEqual([
    'Raider uses Shot',
    'Raider hits Main Rocket for 10',
    'Main Rocket is destroyed',
    'Defeat',
  ]);
});

test('the battle is lost even if the last enemy falls with the Rocket', () => {
  const bomb = ship('Bomb', [move('Burst', [hit(null, { amount: 200 })], { selfEffects: [harm(100)] })]);
  expect(
    stage({ enemy: [bomb] })
      .endTurn()
      .transcript()
      .slice(-3),
  ).toEqual(['Bomb takes 100', 'Bomb is destroyed', 'Defeat']);
});

test('a burn can end the battle before its victim acts', () => {
  const hauler = ship('Hauler', [move('Ram', [hit(null, { amount: 200 })])], { build: 'capital', hull: 3 });
  const battle = stage({ enemy: [hauler] })
    .given(hauler, status('burning'))
    .endTurn();
  expect(battle.transcript()).toEqual(['Hauler burns for 3', 'Hauler is crippled', 'Victory']);
});

test('nothing more happens to a ship that is destroyed in mid-action', () => {
  const zealot = ship(
    'Zealot',
    [move('Rush', [hit(null, { amount: 999 }), shield(5)], { selfEffects: [harm(100), shield(5)] })],
    { role: 'Slave' },
  );
  expect(
    stage({ player: [zealot], enemy: [hulk, raider] })
      .use(zealot, 'Rush', hulk)
      .transcript(),
  ).toEqual([
    'Zealot uses Rush',
    'Zealot hits Hulk for 999',
    'Hulk is destroyed',
    'Zealot takes 100',
    'Zealot is destroyed',
  ]);
});

test('the last small ship surrenders at half hull', () => {
  const battle = stage({ player: [alpha, beta], enemy: [hulk] }).given(hulk, harm(30));
  expect(battle.use(alpha, 'Shot', hulk).view.outcome).toBeNull();
  expect(battle.use(beta, 'Shot', hulk).transcript().slice(-2)).toEqual(['Hulk surrenders', 'Victory']);
});

test.for([
  { why: 'help is on the way', enemy: [hulk], waiting: [raider] },
  { why: 'it has company', enemy: [hulk, raider] },
  { why: 'it is a capital ship', enemy: [ship('Hulk', [], { build: 'capital' })] },
  { why: 'it is a boss', enemy: [ship('Hulk', [], { role: 'Boss' })] },
])('a crippled ship fights on if $why', (setting) => {
  expect(stage(setting).given('Hulk', harm(99)).view.outcome).toBeNull();
});

test('a boss’s escorts surrender when it falls', () => {
  const battle = stage({ player: [alpha], enemy: [tyrant, raider] }).use(alpha, 'Kill', tyrant);
  expect(battle.transcript().slice(-2)).toEqual(['Raider surrenders', 'Victory']);
});

test('a boss that has yet to arrive is not beaten, and nor is the second of two', () => {
  const battle = stage({ player: [alpha], enemy: [tyrant], waiting: [tyrant] }).use(alpha, 'Kill', tyrant);
  expect(battle.endTurn().transcript().at(-1)).toBe('Tyrant 2 joins the fight');
});

test('from round 12 the enemy hits harder each round, and the player does not', () => {
  const gnat = ship('Gnat', [move('Sting', [hit(null, { amount: 4 })])], { preference: 'rocket' });
  const battle = stage({ player: [alpha], enemy: [gnat] }).endTurn(9);
  const stings = Array.from({ length: 4 }, () => battle.endTurn().view.intents[0].blows[0].amounts[0]);
  expect(stings).toEqual([4, 5, 6, 7]);
  expect(battle.forget().use(alpha, 'Shot', gnat).transcript()).toContain('Alpha hits Gnat for 10');
});
