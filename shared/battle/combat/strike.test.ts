import { describe, expect, test } from 'vitest';
import { hit } from '../effects/hit.ts';
import { shield } from '../effects/shield.ts';
import { status } from '../effects/status.ts';
import { ELEMENT_KEYS, ELEMENTS } from '../model/elements.ts';
import { alpha, beta, hulk, move, raider, ship } from '../testing/fixtures.ts';
import { fails, succeeds } from '../testing/scripted-dice.ts';
import { rocket, stage } from '../testing/stage.ts';

test('base power falls from Quantum to Ion', () => {
  const battle = stage({ player: [alpha], enemy: [hulk] });
  const powers = ['Quantum', 'Kinetic', 'Plasma', 'Radiation', 'Ion'].map(
    (name) => battle.ability(alpha, name).figure?.amount,
  );
  expect(powers).toEqual([14, 10, 8, 7, 5]);
});

test('each element is explained: what it does, and why', () => {
  expect(ELEMENT_KEYS.map((key) => ELEMENTS[key])).toMatchObject([
    { effect: expect.stringContaining('unpredictable'), fiction: expect.stringMatching(/rare/i) },
    { effect: expect.stringContaining('miss'), fiction: expect.stringContaining('aim') },
    { effect: expect.stringContaining('Burning'), fiction: expect.stringContaining('heating') },
    { effect: expect.stringContaining('Exposed'), fiction: expect.stringContaining('armour') },
    { effect: expect.stringMatching(/stun/i), fiction: expect.stringContaining('controls') },
  ]);
});

describe('Kinetic', () => {
  test('makes the target’s attack miss 35% of the time, on its next turn only', () => {
    const battle = stage({ player: [alpha], enemy: [raider], rolls: [succeeds(35)] }).use(
      alpha,
      'Kinetic',
      raider,
    );
    expect(battle.intents()).toEqual(['Raider: Shot on Main Rocket for 10, 35% to miss']);
    expect(battle.endTurn(2).transcript()).toEqual([
      'Alpha uses Kinetic',
      'Alpha hits Raider for 10',
      'Raider is Scrambled',
      'Raider uses Shot, and misses',
      'Raider uses Shot',
      'Raider hits Main Rocket for 10',
    ]);
  });

  test('otherwise lets it land in full', () => {
    const battle = stage({ player: [alpha], enemy: [raider], rolls: [fails(35)] }).use(
      alpha,
      'Kinetic',
      raider,
    );
    expect(battle.endTurn().ship(rocket).hull).toBe(90);
  });
});

test('Plasma burns as each of the target’s next two turns starts', () => {
  const battle = stage({ player: [alpha], enemy: [hulk] }).use(alpha, 'Plasma', hulk);
  expect(Array.from({ length: 3 }, () => battle.endTurn().ship(hulk).hull)).toEqual([89, 86, 86]);
});

test('Radiation lowers defence for two turns', () => {
  const battle = stage({ player: [alpha, beta], enemy: [hulk] }).use(alpha, 'Radiation', hulk);
  const hits = Array.from(
    { length: 3 },
    () => battle.forget().use(beta, 'Shot', hulk).endTurn().transcript()[1],
  );
  expect(hits).toEqual(['Beta hits Hulk for 15', 'Beta hits Hulk for 15', 'Beta hits Hulk for 10']);
});

describe('Ion', () => {
  test('stuns 40% of the time, for one turn', () => {
    const battle = stage({ player: [alpha], enemy: [raider], rolls: [succeeds(40)] });
    expect(battle.use(alpha, 'Ion', raider).endTurn(2).transcript()).toEqual([
      'Alpha uses Ion',
      'Alpha hits Raider for 5',
      'Raider is Ionised',
      'Raider is Stunned',
      'Raider loses its action',
      'Raider is Hardened',
      'Raider uses Shot',
      'Raider hits Main Rocket for 10',
    ]);
  });

  test('always leaves the target Ionised', () => {
    const battle = stage({ player: [alpha], enemy: [raider], rolls: [fails(40)] });
    expect(battle.use(alpha, 'Ion', raider).statuses(raider)).toEqual(['ionised']);
  });

  test('rolls nothing against a ship that cannot be stunned', () => {
    const battle = stage({ player: [alpha], enemy: [raider] }).given(raider, status('hardened'));
    expect(battle.use(alpha, 'Ion', raider).statuses(raider)).toEqual(['hardened', 'ionised']);
  });
});

test('a ship takes half damage and no status from its own element', () => {
  const spark = ship('Spark', [], { element: 'ion' });
  expect(
    stage({ player: [alpha], enemy: [spark] })
      .use(alpha, 'Ion', spark)
      .transcript(),
  ).toEqual(['Alpha uses Ion', 'Alpha hits Spark for 2', 'Spark cannot be Ionised']);
});

test('a shield takes damage first, and drops as its side’s turn starts', () => {
  const battle = stage({ player: [alpha], enemy: [raider] })
    .given(rocket, shield(4))
    .given(raider, shield(25));
  expect(battle.use(alpha, 'Shot', raider).endTurn().transcript()).toEqual([
    'Alpha uses Shot',
    'Alpha hits Raider for 10 (10 to its shield)',
    'Raider loses its shield',
    'Raider uses Shot',
    'Raider hits Main Rocket for 10 (4 to its shield)',
  ]);
  expect([battle.ship(rocket).hull, battle.ship(raider).hull]).toEqual([94, 100]);
});

test('the enemy’s hits set off no reaction', () => {
  const torch = ship('Torch', [move('Flame', [hit('plasma')])]);
  const battle = stage({ enemy: [torch] }).given(rocket, status('exposed'));
  expect(battle.endTurn().statuses(rocket)).toEqual(['exposed', 'burning']);
});
