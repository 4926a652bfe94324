import { describe, expect, test } from 'vitest';
import { drain } from '../effects/charge.ts';
import { harm } from '../effects/harm.ts';
import { status } from '../effects/status.ts';
import { alpha, beta, hulk, raider } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';

const endTurn = { type: 'endTurn' };
const firstAbility = (battle, who) => ({ type: 'use', ability: battle.entity(who).children[0].id });

/** The reason, having checked that nothing changed. */
function refusalOf(battle, command) {
  const look = () => [battle.watched.battle.snapshot(), battle.watched.state, battle.view];
  const before = look();
  const { reason } = battle.watched.command(command);
  expect(look()).toEqual(before);
  return reason;
}

test.for([
  ['There is no such command: {"type":"dance"}.', () => ({ type: 'dance' })],
  ['There is no ability 999.', () => ({ type: 'use', ability: 999 })],
  ['There is no ability 1.', () => ({ type: 'aim', ability: 1 })],
  ['The battle has already begun.', () => ({ type: 'deploy', drones: [] })],
  ['There is no selection to cancel.', () => ({ type: 'cancel' })],
  ['That ship is not yours.', (b) => firstAbility(b, raider)],
  ['It is not in the fight.', (b) => firstAbility(b.given(alpha, harm(30)), alpha)],
  ['It is Stunned.', (b) => b.given(alpha, status('stunned')).order(alpha, 'Shot', hulk)],
  ['It has acted this turn.', (b) => b.use(alpha, 'Shot', hulk).order(alpha, 'Shot', hulk)],
  ['It takes no orders.', (b) => firstAbility(b.use(rocket, 'Gunner Drone', hulk), 'Gunner')],
  ['It needs 5% charge.', (b) => b.given(rocket, drain(46)).order(rocket, 'Laser', hulk)],
  ['There is nobody to use it on.', (b) => b.order(rocket, 'Draw Fire', raider)],
  ['Shot needs a target.', (b) => b.order(alpha, 'Shot')],
  ['Shot cannot be used on that.', (b) => b.order(alpha, 'Shot', beta)],
  ['Shot cannot be used on that.', (b) => b.given(hulk, harm(100)).order(alpha, 'Shot', hulk)],
  ['Shot cannot be used on that.', (b) => ({ ...b.order(alpha, 'Shot'), target: 999 })],
  ['Shot takes no element.', (b) => b.order(alpha, 'Shot', hulk, 'ion')],
  ['Charge takes no target.', (b) => b.order(rocket, 'Charge', hulk)],
  ['Imbine needs an element other than Quantum.', (b) => b.order(rocket, 'Imbine', alpha)],
  ['Pick a target, or cancel, first.', (b) => b.aim(alpha, 'Shot').order(alpha, 'Ion', hulk)],
  [
    'Pick a target, or cancel, first.',
    (b) => ({ ...b.aim(alpha, 'Shot').order(alpha, 'Shot'), type: 'aim' }),
  ],
  ['Pick a target, or cancel, first.', (b) => b.aim(alpha, 'Shot') && endTurn],
  ['It is not your turn.', (b) => b.command(endTurn) && endTurn],
  ['The battle is interrupted.', (b) => b.watched.interrupt('Boarders') && endTurn],
  ['The battle is over.', (b) => b.given(rocket, harm(100)) && endTurn],
])('"%s" and nothing changes', ([reason, provoke]) => {
  const battle = stage({ player: [alpha, beta], enemy: [raider, hulk] });
  expect(refusalOf(battle, provoke(battle))).toBe(reason);
});

describe('before the battle', () => {
  const waitingToDeploy = () => stage({ player: [alpha, beta], enemy: [raider], deploy: false });

  test.for([[], ['Alpha'], ['Alpha', 'Alpha'], ['Alpha', 'Raider'], ['Alpha', 'Beta', 'Beta']])(
    'a launch of %j is refused',
    (names) => {
      const battle = waitingToDeploy();
      const drones = names.map((name) => battle.ship(name).id);
      expect(refusalOf(battle, { type: 'deploy', drones })).toBe('Pick 2 different drones from the hangar.');
    },
  );

  test('nothing else can be done', () => {
    expect(refusalOf(waitingToDeploy(), endTurn)).toBe('Launch your drones first.');
  });
});
