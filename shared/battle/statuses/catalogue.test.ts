import { describe, expect, test } from 'vitest';
import { cleanse } from '../effects/cleanse.ts';
import { status } from '../effects/status.ts';
import { alpha, beta, hulk, move, raider, ship, tyrant } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';

const SEIZURES = ['stunned', 'hacked', 'turned'] as const;

test.for([
  { key: 'weakened', hits: [5, 10] },
  { key: 'overcharged', hits: [15, 10] },
  { key: 'lockedOn', hits: [30, 10] },
  { key: 'enraged', hits: [15, 15] },
] as const)('$key makes two turns’ shots of 10 into $hits', ({ key, hits }) => {
  const lines = stage({ enemy: [raider] })
    .given(raider, status(key))
    .endTurn(2)
    .transcript();
  expect(lines.filter((line) => line.includes('hits'))).toEqual(
    hits.map((amount) => `Raider hits Main Rocket for ${amount}`),
  );
});

test('additions come before multiplications, in whatever order they were given', () => {
  const battle = stage({ enemy: [raider] }).given(raider, status('lockedOn'), status('enraged'));
  expect(battle.intents()).toEqual(['Raider: Shot on Main Rocket for 45']);
});

test('a buff to the next attack outlasts turns and other abilities', () => {
  const battle = stage({ enemy: [hulk] })
    .given(rocket, status('overcharged'))
    .use(rocket, 'Charge')
    .endTurn(3);
  expect(battle.statuses(rocket)).toEqual(['overcharged']);
});

test('Phased stops one hit', () => {
  const battle = stage({ enemy: [raider, raider] }).given(rocket, status('phased'));
  expect(battle.endTurn().ship(rocket).hull).toBe(90);
});

test('an Ionised ship cannot raise a shield', () => {
  const battle = stage({ enemy: [hulk] })
    .given(rocket, status('ionised'))
    .use(rocket, 'Charge');
  expect(battle.transcript()).toContain('Main Rocket cannot raise a shield');
  expect(battle.ship(rocket).shield).toBe(0);
});

test('a status is renewed, not stacked', () => {
  const battle = stage({ enemy: [hulk] })
    .given(hulk, status('burning'))
    .endTurn()
    .given(hulk, status('burning'));
  expect(battle.ship(hulk).statuses).toEqual([{ key: 'burning', turns: 2 }]);
});

test('one that comes after its bearer has acted lasts through the next turn', () => {
  const battle = stage({ player: [alpha], enemy: [hulk] })
    .use(alpha, 'Shot', hulk)
    .given(alpha, status('weakened'));
  expect(battle.endTurn().statuses(alpha)).toEqual(['weakened']);
  expect(battle.endTurn().statuses(alpha)).toEqual([]);
});

test('a cleanse takes ailments and leaves buffs', () => {
  const battle = stage({ enemy: [hulk] }).given(
    hulk,
    status('burning'),
    status('enraged'),
    status('weakened'),
    cleanse(),
  );
  expect(battle.statuses(hulk)).toEqual(['enraged']);
});

describe('a ship that loses its action', () => {
  test.for(SEIZURES)('by being %s is immune to all three on its next turn, and only then', (key) => {
    const battle = stage({ enemy: [raider, hulk] })
      .given(raider, status(key))
      .endTurn();
    expect(battle.given(raider, ...SEIZURES.map(status)).statuses(raider)).toEqual(['hardened']);
    expect(battle.endTurn().transcript()).toContain('Raider uses Shot');
    expect(battle.given(raider, status(key)).statuses(raider)).toEqual([key]);
  });

  test.for(SEIZURES)('by being %s cannot lose it in a second way as well', (key) => {
    const battle = stage({ enemy: [raider, hulk] }).given(raider, status(key), ...SEIZURES.map(status));
    expect(battle.statuses(raider)).toEqual([key]);
  });

  test('may be a boss', () => {
    const battle = stage({ enemy: [tyrant] })
      .given(tyrant, status('stunned'))
      .endTurn()
      .given(tyrant, status('stunned'));
    expect(battle.endTurn().ship(rocket).hull).toBe(60);
  });

  test('may be the player’s, which an enemy therefore cannot stun twice running', () => {
    const jammer = ship('Jammer', [move('Jam', [status('stunned')])], { preference: 'rocket' });
    const battle = stage({ player: [alpha, beta], enemy: [jammer] });
    const refusals = Array.from({ length: 2 }, () => battle.endTurn().ship(rocket).refusal);
    expect(refusals).toEqual(['It is Stunned.', null]);
  });
});
