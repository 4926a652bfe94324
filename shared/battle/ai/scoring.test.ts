import { describe, expect, test } from 'vitest';
import { defineQuery } from '../../ecs/query.ts';
import { dataOf } from '../abilities/populate.ts';
import { harm } from '../effects/harm.ts';
import { hit } from '../effects/hit.ts';
import { repair } from '../effects/repair.ts';
import { status } from '../effects/status.ts';
import { AiAbilitySelection, AiAbilitySelectionQuery } from '../model/components.ts';
import { alpha, beta, hulk, move, raider, ship, shot } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';

const blow = (name, amount, rest = {}) => move(name, [hit(null, { amount })], rest);
const scoring = (score) => ({ ...harm(1), score });
const choiceAmong = (...moves) => stage({ enemy: [ship('Foe', moves)] }).view.intents[0].ability?.name;

test('each usable ability of one character is queried, and the queries are then cleared', () => {
  const queried = defineQuery(AiAbilitySelectionQuery);
  const asked = new Set();
  const spy = scoring(({ scope }) => {
    asked.add(
      scope.world
        .select(queried)
        .map((ability) => dataOf(scope, ability).name)
        .join(),
    );
    return 0;
  });
  const foe = ship('Foe', [move('Spy', [spy]), blow('Jab', 5), blow('Unaffordable', 1, { cost: 1 })]);
  const { world } = stage({ enemy: [foe, raider] }).scope;
  expect([...asked]).toEqual(['Spy,Jab,Draw Fire']);
  expect([...world.select(queried), ...world.select(defineQuery(AiAbilitySelection))]).toEqual([]);
});

test('the highest score is performed', () => {
  const battle = stage({ enemy: [ship('Foe', [blow('Jab', 5), blow('Hook', 9), blow('Tap', 2)])] });
  expect(battle.endTurn().transcript()).toEqual(['Foe uses Hook', 'Foe hits Main Rocket for 9']);
});

test('the first among equals wins', () => {
  expect(choiceAmong(blow('Left', 5), blow('Right', 5))).toBe('Left');
  expect(choiceAmong(blow('Right', 5), blow('Left', 5))).toBe('Right');
});

test('an ability may add a term of its own, or bring an effect that the AI has never heard of', () => {
  expect(choiceAmong(blow('Hook', 9), blow('Jab', 5, { appeal: () => 5 }))).toBe('Jab');
  expect(choiceAmong(blow('Hook', 9), move('Hex', [scoring(() => -10)]))).toBe('Hex');
});

test.for([
  { preference: 'rocket', target: 'Main Rocket' },
  { preference: 'weakest', target: 'Barge' },
  { preference: 'sturdiest', target: 'Alpha' },
] as const)('a preference for $preference is shown, and followed', ({ preference, target }) => {
  const foe = ship('Foe', [shot], { preference });
  const battle = stage({ player: [alpha, ship('Barge', [], { role: 'Slave', hull: 20 })], enemy: [foe] });
  expect(battle.intents()).toEqual([`Foe: Shot on ${target} for 10`]);
  expect(battle.ship(foe).preference).toMatch(new RegExp(preference, 'i'));
});

describe('the enemy passes', () => {
  test.for([
    { why: 'it has no ability', moves: [] },
    { why: 'it has no target', moves: [move('Weld', [repair(5)], { target: 'otherFriend' })] },
    { why: 'nothing scores', moves: [move('Shrug', [scoring(() => 0)])] },
    { why: 'its score is NaN', moves: [move('Glitch', [scoring(() => NaN)])] },
    { why: 'its own term is NaN', moves: [blow('Glitch', 5, { appeal: () => NaN })] },
  ])('if $why', ({ moves }) => {
    const battle = stage({ enemy: [ship('Foe', moves)] }).endTurn();
    expect(battle.transcript()).toEqual(['Foe holds its fire']);
    expect(battle.view).toMatchObject({ round: 2, next: 'player' });
  });

  test('if all its ships are stunned', () => {
    const battle = stage({ enemy: [raider, raider] })
      .given('Raider', status('stunned'))
      .given('Raider 2', status('stunned'));
    expect(battle.endTurn().transcript()).toEqual(['Raider is Hardened', 'Raider 2 is Hardened']);
  });

  test('but not for one NaN beside a good score', () => {
    expect(choiceAmong(move('Glitch', [scoring(() => NaN)]), blow('Jab', 5))).toBe('Jab');
  });
});

describe('puzzles', () => {
  const late = (foe, player = [alpha, beta]) => stage({ player, enemy: [hulk], waiting: [foe], places: 2 });
  const mender = ship('Mender', [
    move('Weld', [repair(20)], { target: 'otherFriend', appeal: () => 50 }),
    shot,
  ]);

  test('it does not repair the whole, however fond of repairing it is', () => {
    expect(late(mender).endTurn().intents()[0]).toMatch('Mender: Shot');
    expect(late(mender).given(hulk, harm(20)).endTurn().intents()[0]).toBe('Mender: Weld on Hulk for 20');
  });

  test('it does not stun the stunned', () => {
    const jammer = ship('Jammer', [move('Jam', [status('stunned')])], { preference: 'rocket' });
    const battle = late(jammer, [alpha]).command({ type: 'endTurn' }).given(rocket, status('stunned'));
    expect(battle.endTurn().intents()[0]).toBe('Jammer: Jam on Alpha');
  });

  test('it finishes a ship that it can destroy', () => {
    expect(late(raider).given(beta, harm(20)).endTurn().intents()[0]).toBe('Raider: Shot on Beta for 10');
  });

  test('it does not fire at a ship that a friend will finish', () => {
    const hunter = ship('Hunter', [shot], { preference: 'weakest' });
    const skiff = ship('Skiff', [], { role: 'Slave', hull: 10 });
    expect(stage({ player: [skiff], enemy: [hunter, hunter] }).intents()).toEqual([
      'Hunter: Shot on Skiff for 10',
      'Hunter 2: Shot on Main Rocket for 10',
    ]);
  });

  test('it avoids a ship that resists its element', () => {
    const [stone, straw] = [
      ship('Stone', [], { role: 'Slave', element: 'plasma' }),
      ship('Straw', [], { role: 'Slave' }),
    ];
    const torch = ship('Torch', [move('Flame', [hit('plasma')])], { preference: 'sturdiest' });
    expect(stage({ player: [stone, straw], enemy: [torch] }).intents()[0]).not.toMatch('Stone');
  });
});
