import { describe, expect, test } from 'vitest';
import { harm } from '../effects/harm.ts';
import { hit } from '../effects/hit.ts';
import { shield } from '../effects/shield.ts';
import { status } from '../effects/status.ts';
import { ELEMENTS, MARKS } from '../model/elements.ts';
import { alpha, beta, hulk, move, raider, ship, tyrant } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';
import { REACTIONS } from './reactions.ts';

const player = [alpha, beta];
const bothWays = REACTIONS.flatMap(({ name, pair: [one, other] }) => [
  { name, mark: one, element: other },
  { name, mark: other, element: one },
]);

test.for(bothWays)(
  '$element on the mark of $mark is $name: no mark is left, and the Rocket gains 5%',
  ({ name, mark, element }) => {
    const battle = stage({ player, enemy: [hulk] }).given(hulk, status(MARKS[mark]));
    expect(battle.use(alpha, ELEMENTS[element].name, hulk).transcript()).toContain(`${name} on Hulk`);
    expect(battle.statuses(hulk)).toEqual([]);
    expect(battle.ship(rocket).banks?.charge).toBe(55);
  },
);

test('neither the same element nor Quantum reacts', () => {
  const battle = stage({ player, enemy: [hulk], rolls: ['tunnel'] }).given(hulk, status('burning'));
  expect(battle.use(alpha, 'Plasma', hulk).use(beta, 'Quantum', hulk).statuses(hulk)).toEqual(['burning']);
  expect(battle.ship(rocket).banks?.charge).toBe(50);
});

test('of two marks, the older reacts', () => {
  const battle = stage({ player, enemy: [hulk] }).given(hulk, status('burning'), status('exposed'));
  expect(battle.use(alpha, 'Kinetic', hulk).statuses(hulk)).toEqual(['exposed']);
});

test('Wildfire spreads the burn to the other enemies', () => {
  const battle = stage({ player, enemy: [hulk, raider, raider] })
    .use(alpha, 'Plasma', hulk)
    .use(beta, 'Kinetic', hulk);
  expect([hulk, 'Raider', 'Raider 2'].map((who) => battle.statuses(who))).toEqual([
    [],
    ['burning'],
    ['burning'],
  ]);
});

test('Shatter destroys the shield before the hit, and adds 6', () => {
  const battle = stage({ player, enemy: [hulk] }).given(hulk, shield(50), status('scrambled'));
  expect(battle.use(alpha, 'Radiation', hulk).ship(hulk)).toMatchObject({ shield: 0, hull: 100 - 7 - 6 });
});

test('Arc carries the hit to the weakest other enemy', () => {
  const battle = stage({ player, enemy: [hulk, raider, raider] })
    .given('Raider 2', harm(1))
    .given(hulk, status('ionised'));
  expect(battle.use(alpha, 'Plasma', hulk).transcript()).toContain('Raider 2 takes 8');
});

test('Meltdown lands the rest of the burn at once, doubled', () => {
  const fresh = stage({ player, enemy: [hulk] }).given(hulk, status('burning'));
  expect(fresh.use(alpha, 'Radiation', hulk).transcript()).toContain('Hulk takes 12');
  const halfBurnt = stage({ player, enemy: [hulk] })
    .given(hulk, status('burning'))
    .endTurn();
  expect(halfBurnt.use(alpha, 'Radiation', hulk).transcript()).toContain('Hulk takes 6');
});

test('Siphon takes buffs, shield and charge', () => {
  const battle = stage({ player, enemy: [tyrant] }).given(
    tyrant,
    shield(9),
    status('enraged'),
    status('ionised'),
  );
  battle.use(alpha, 'Radiation', tyrant);
  expect(battle.ship(tyrant)).toMatchObject({ statuses: [], shield: 0, banks: { charge: 0 } });
  expect(battle.ship(alpha)).toMatchObject({ statuses: [{ key: 'enraged' }], shield: 9 });
  expect(battle.ship(rocket).banks?.charge).toBe(100);
});

describe('Misfire', () => {
  const misfire = (victim, ...others) =>
    stage({ player, enemy: [victim, ...others] })
      .given(victim, status('scrambled'))
      .use(alpha, 'Ion', victim)
      .forget();

  test('turns an attack on the sturdiest of its own side, and leaves the ship Hardened', () => {
    const battle = misfire(raider, ship('Skiff', [], { hull: 20 }), hulk);
    expect(battle.intents()[0]).toBe('Raider: Shot on Hulk for 10');
    expect(battle.endTurn().transcript()).toContain('Raider hits Hulk for 10');
    expect(battle.statuses(raider)).toEqual(['hardened']);
    expect(battle.intents()[0]).toBe('Raider: Shot on Main Rocket for 10');
  });

  test('aims it afresh if that friend is destroyed, at itself if need be', () => {
    expect(misfire(raider, hulk).use(beta, 'Kill', hulk).intents()).toEqual([
      'Raider: Shot on itself for 10',
    ]);
  });

  test('turns an area attack on its whole side', () => {
    const bomber = ship('Bomber', [move('Carpet', [hit(null, { amount: 4 })], { target: 'allFoes' })]);
    expect(misfire(bomber, hulk).intents()[0]).toBe('Bomber: Carpet on itself for 4, Hulk for 4');
  });

  test('cancels any other intent', () => {
    const turtle = ship('Turtle', [move('Tuck', [shield(5)], { target: 'none' })]);
    expect(misfire(turtle).endTurn().transcript()).toEqual(['Turtle is Hardened']);
  });

  test('sets a friend burning for two full turns, though that friend’s turn has begun', () => {
    const battle = misfire(ship('Torch', [move('Flame', [hit('plasma')])]), raider).endTurn(4);
    expect(battle.transcript().filter((line) => line === 'Raider burns for 3')).toHaveLength(2);
  });
});
