import { expect, test } from 'vitest';
import { alpha, beta, hulk, move, raider, ship, shot, tyrant } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';
import { hack } from './hack.ts';
import { shield } from './shield.ts';
import { status } from './status.ts';

const pirate = ship('Pirate', [move('Lure', [hack()], { uses: 1 })]);

test('a hacked character changes team and keeps its role', () => {
  const battle = stage({ player: [alpha], enemy: [raider, hulk] }).use(alpha, 'Hack', raider);
  expect(battle.ship(raider)).toMatchObject({ team: 'player', role: 'Enemy' });
  expect(battle.given(alpha, hack()).ship(alpha)).toMatchObject({ team: 'enemy', role: 'Slave' });
});

test('it may act at once, within the three abilities, and goes home as its own side’s turn ends', () => {
  const battle = stage({ player: [alpha, beta], enemy: [raider, hulk] })
    .use(alpha, 'Hack', raider)
    .use(raider, 'Shot', hulk);
  expect(battle.view.actions.left).toBe(1);
  expect(battle.endTurn().transcript()).toEqual([
    'Alpha uses Hack',
    'Raider is Hacked',
    'Raider loses its action',
    'Raider uses Shot',
    'Raider hits Hulk for 10',
    'Hulk holds its fire',
    'Raider goes back to its own side',
    'Raider is Hardened',
  ]);
});

test('the intent that it loses is not made up for by a fourth enemy', () => {
  const battle = stage({ player: [alpha], enemy: [raider, raider, raider, raider] }).use(
    alpha,
    'Hack',
    raider,
  );
  expect(battle.endTurn().ship(rocket).hull).toBe(80);
});

test('a shield on a captive lasts through the enemy’s turn', () => {
  const battle = stage({ player: [alpha], enemy: [hulk, raider] })
    .use(alpha, 'Hack', hulk)
    .given(hulk, shield(9));
  expect(battle.command({ type: 'endTurn' }).step().ship(hulk).shield).toBe(9);
});

test.for([
  { target: tyrant, reason: 'It is too large to hack.' },
  { target: ship('Barge', [], { build: 'capital' }), reason: 'It is too large to hack.' },
  { target: raider, effects: [status('hardened')], reason: 'It is Hardened.' },
  { target: raider, effects: [status('stunned')], reason: 'It is Stunned.' },
])('it cannot take $target.name: $reason', ({ target, effects = [], reason }) => {
  const battle = stage({ player: [alpha], enemy: [target, hulk] }).given(target, ...effects);
  expect(battle.refusal(alpha, 'Hack', target)).toBe(reason);
});

test('it never takes the Rocket', () => {
  expect(stage({ enemy: [pirate] }).intents()).toEqual(['Pirate: Holds its fire']);
});

test('a drone that the enemy takes fights for it at once, and is lost for the player’s next turn', () => {
  const scout = ship('Scout', [shot], { role: 'Slave' });
  const battle = stage({ player: [scout], enemy: [pirate] }).endTurn();
  expect(battle.transcript()).toEqual([
    'Pirate uses Lure',
    'Scout is Hacked',
    'Scout uses Shot',
    'Scout hits Main Rocket for 10',
  ]);
  expect(battle.ship(scout).abilities).toEqual([]);
  expect(battle.endTurn().ship(scout).team).toBe('player');
});

test('a second hack wins it back', () => {
  const battle = stage({ player: [alpha, beta], enemy: [hulk] })
    .given(beta, hack())
    .use(alpha, 'Hack', beta);
  expect(battle.use(beta, 'Shot', hulk).ship(hulk).hull).toBe(90);
});

test('hacking the last enemy wins the battle', () => {
  expect(stage({ player: [alpha], enemy: [raider] }).use(alpha, 'Hack', raider).view.outcome).toBe('victory');
});
