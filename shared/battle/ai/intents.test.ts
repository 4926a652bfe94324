import { describe, expect, test } from 'vitest';
import { drain } from '../effects/charge.ts';
import { harm } from '../effects/harm.ts';
import { hit } from '../effects/hit.ts';
import { repair } from '../effects/repair.ts';
import { shield } from '../effects/shield.ts';
import { status } from '../effects/status.ts';
import { alpha, beta, hulk, move, raider, ship, shot, tyrant } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';

const hunter = ship('Hunter', [shot], { preference: 'weakest' });

test('actor, ability and target stay fixed, while the number follows every action', () => {
  const battle = stage({ player: [alpha, beta], enemy: [hunter] });
  expect(battle.intents()).toEqual(['Hunter: Shot on Alpha for 10']);
  battle.given(beta, harm(29)).given(alpha, status('exposed'));
  expect(battle.intents()).toEqual(['Hunter: Shot on Alpha for 15']);
  expect(battle.endTurn().transcript()).toEqual(['Hunter uses Shot', 'Hunter hits Alpha for 15']);
});

test('an intent that is no longer legal is chosen again at once, in the same place in the order', () => {
  const battle = stage({ player: [alpha, beta], enemy: [hunter, raider] });
  battle.watched.interrupt('Sabotage');
  const frames = battle.watched.resume([{ target: battle.ship(alpha).id, effect: harm(30) }]);
  expect(frames.map(({ event }) => event.type)).toEqual(['damaged', 'destroyed', 'intentChanged']);
  expect(battle.intents()).toEqual(['Hunter: Shot on Beta for 10', 'Raider: Shot on Main Rocket for 10']);
});

test('so is one that can no longer be paid for', () => {
  const baron = ship('Baron', [shot, move('Nova', [hit(null, { amount: 90 })], { cost: 50 })], {
    role: 'Boss',
  });
  const battle = stage({ enemy: [baron] });
  expect(battle.intents()).toEqual(['Baron: Nova on Main Rocket for 90']);
  expect(battle.given(baron, drain(40)).intents()[0]).toBe('Baron: Charge on itself for 25');
});

test.for([
  { fate: 'stunned', effect: status('stunned') },
  { fate: 'destroyed', effect: harm(100) },
])('if the actor is $fate, that one of the three is lost', ({ effect }) => {
  const battle = stage({ enemy: [raider, raider, raider, raider] }).given('Raider 2', effect);
  expect(
    battle
      .endTurn()
      .transcript()
      .filter((line) => line.includes('uses')),
  ).toEqual(['Raider uses Shot', 'Raider 3 uses Shot']);
});

test('a boss always acts', () => {
  const battle = stage({ enemy: [hulk, hulk, hulk, hulk, tyrant] });
  expect(
    battle
      .endTurn(2)
      .transcript()
      .filter((line) => line.includes('uses')),
  ).toEqual(['Tyrant uses Smite', 'Tyrant uses Smite']);
});

describe('the number shown allows for what comes earlier in the enemy’s turn', () => {
  test('a hit that Exposes', () => {
    const battle = stage({ enemy: [ship('Lamp', [move('Glare', [hit('radiation')])]), raider] });
    expect(battle.intents()).toEqual([
      'Lamp: Glare on Main Rocket for 7',
      'Raider: Shot on Main Rocket for 15',
    ]);
    expect(battle.ship(rocket).endangered).toBe(22);
  });

  test('a burn that gives a mender more to mend', () => {
    const mender = ship('Mender', [move('Weld', [repair(20)], { target: 'otherFriend' })]);
    const battle = stage({ enemy: [mender, hulk] })
      .given(hulk, harm(5))
      .endTurn()
      .given(hulk, status('burning'));
    expect(battle.intents()[0]).toBe('Mender: Weld on Hulk for 8');
  });

  test('a shield that cannot be raised', () => {
    const turtle = ship('Turtle', [move('Tuck', [shield(5)], { target: 'none' })]);
    expect(
      stage({ enemy: [turtle] })
        .given(turtle, status('ionised'))
        .intents(),
    ).toEqual(['Turtle: Tuck on itself for 0']);
  });
});

test('the forecast stops at the next round, even one in which the player cannot act', () => {
  const jammer = ship('Jammer', [move('Jam', [hit(null, { amount: 10 }), status('stunned')])]);
  const battle = stage({ enemy: [jammer] });
  expect(battle.intents()).toEqual(['Jammer: Jam on Main Rocket for 10']);
  expect(battle.ship(rocket).endangered).toBe(10);
});
