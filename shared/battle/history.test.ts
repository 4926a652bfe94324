import { describe, expect, test } from 'vitest';
import { battleDice } from './combat/rolls.ts';
import { harm } from './effects/harm.ts';
import { alpha, beta, hulk, raider } from './testing/fixtures.ts';
import { fails } from './testing/scripted-dice.ts';
import { rocket, stage } from './testing/stage.ts';

const setting = { player: [alpha, beta], enemy: [raider, hulk] };
const NOTHING_TO_UNDO = 'Nothing has been done since the last roll.';

describe('undo', () => {
  test('goes back an action at a time, across a save', () => {
    const battle = stage(setting);
    const start = battle.view;
    const between = battle.use(alpha, 'Shot', raider).view;
    expect(battle.use(beta, 'Kill', raider).reload().takeBack('undo').view).toEqual(between);
    expect(battle.takeBack('undo').view).toEqual(start);
    expect(battle.watched.takeBack('undo')).toEqual({ accepted: false, reason: NOTHING_TO_UNDO });
  });

  test('stops at the last action that rolled', () => {
    const battle = stage({ ...setting, rolls: [fails(40)] })
      .use(alpha, 'Ion', raider)
      .use(beta, 'Shot', raider);
    expect(battle.takeBack('undo').ship(raider).hull).toBe(95);
    expect(battle.watched.takebackRefusal('undo')).toBe(NOTHING_TO_UNDO);
  });

  test('stops at the start of the turn', () => {
    expect(stage(setting).use(alpha, 'Shot', raider).endTurn().watched.takebackRefusal('undo')).toBe(
      NOTHING_TO_UNDO,
    );
  });

  test('closes an open selection', () => {
    expect(
      stage(setting).use(alpha, 'Shot', raider).aim(beta, 'Shot').takeBack('undo').view.aiming,
    ).toBeNull();
  });
});

describe('rewind', () => {
  test('goes back past a roll, to the start of the turn', () => {
    const battle = stage({ ...setting, rolls: [fails(40)] }).endTurn();
    const start = battle.view;
    expect(battle.use(alpha, 'Ion', raider).takeBack('rewind').view).toEqual(start);
  });

  test('goes back to the turn before, if nothing has been done in this one', () => {
    const battle = stage(setting);
    const start = battle.view;
    expect(battle.watched.takebackRefusal('rewind')).toBe('There is no turn to rewind yet.');
    expect(battle.endTurn().reload().takeBack('rewind').view).toEqual(start);
  });

  test('works once a battle, and stays spent across saves', () => {
    const battle = stage(setting).endTurn().takeBack('rewind').reload().endTurn(2).reload();
    expect(battle.watched.takebackRefusal('rewind')).toBe('You have used this battle’s rewind.');
  });

  test('never changes a roll, even if the same moves are made in another order', () => {
    const outcomes = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const battle = stage({ ...setting, dice: battleDice(`rewind ${seed}`) });
      const first = battle.use(alpha, 'Ion', raider).use(beta, 'Ion', hulk).endTurn().view;
      battle.takeBack('rewind').use(beta, 'Ion', hulk).use(alpha, 'Ion', raider).endTurn();
      expect(battle.view).toEqual(first);
      outcomes.add(JSON.stringify(first));
    }
    expect(outcomes.size).toBeGreaterThan(4);
  });
});

test.for(['undo', 'rewind'] as const)(
  '%s is refused on the enemy’s turn, after a defeat, and across an interruption',
  (takeback) => {
    const afterShot = () => stage(setting).endTurn().use(alpha, 'Shot', raider);
    expect(afterShot().command({ type: 'endTurn' }).watched.takebackRefusal(takeback)).toBe(
      'It is not your turn.',
    );
    expect(afterShot().given(rocket, harm(100)).watched.takebackRefusal(takeback)).toBe(
      'The battle is over.',
    );
    expect(afterShot().given(rocket, harm(1)).watched.takeBack(takeback).accepted).toBe(false);
  },
);
