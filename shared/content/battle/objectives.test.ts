import { expect, test } from 'vitest';
import { status } from '../../battle/effects/status.ts';
import { alpha, beta, hulk, raider, ship, shot } from '../../battle/testing/fixtures.ts';
import { stage } from '../../battle/testing/stage.ts';
import { destroyAll, intercept, protect, survive } from './objectives.ts';
import { courier } from './pirates/courier.ts';
import { siren } from './pirates/siren.ts';
import { hauler } from './sectors/hauler.ts';

const player = [alpha, beta];
const counter = (battle) => battle.view.conditions[0].counter;

test('Destroy is won by beating the enemy', () => {
  const battle = stage({ player, enemy: [hulk], conditions: [destroyAll] });
  expect(battle.use(alpha, 'Kill', hulk).view).toMatchObject({
    outcome: 'victory',
    conditions: [{ kind: 'objective', name: 'Destroy' }],
  });
});

test('Survive is won after the enemy’s fifth turn, and nobody surrenders', () => {
  const battle = stage({ enemy: [raider], conditions: [survive] }).endTurn(4);
  expect(counter(battle)).toBe(1);
  expect(battle.forget().endTurn().transcript().slice(1)).toEqual([
    'Raider hits Main Rocket for 10',
    'Raider jumps away',
    'Victory',
  ]);
});

test('Protect draws those that would go for a drone, and is lost with the Hauler', () => {
  const bully = ship('Bully', [shot], { preference: 'weakest' });
  const battle = stage({ player, enemy: [bully, raider], wards: [hauler], conditions: [protect] });
  expect(battle.intents()).toEqual(['Bully: Shot on Hauler for 10', 'Raider: Shot on Main Rocket for 10']);
  expect(counter(battle.endTurn())).toBe(hauler.hull - 10);
  expect(battle.endTurn(4).view.outcome).toBe('failed');
  expect(battle.watched.battle.fleetAfter().map(({ key }) => key)).toEqual(['rocket', 'Alpha', 'Beta']);
});

test('the Hauler cannot be hacked', () => {
  expect(stage({ enemy: [siren], wards: [hauler] }).intents()[0]).toMatch('Shriek');
});

test('Intercept is lost when the Courier jumps, which a stun puts off', () => {
  const battle = stage({ enemy: [courier], conditions: [intercept], dice: { roll: () => 0 } });
  expect(counter(battle.given(courier, status('stunned')).endTurn(3))).toBe(1);
  expect(battle.endTurn().transcript().slice(-2)).toEqual(['Courier jumps away', 'Objective lost']);
});

test('with the Courier stopped, its escort is still to be beaten', () => {
  const battle = stage({ player, enemy: [courier, hulk], conditions: [intercept] });
  expect(battle.use(alpha, 'Kill', courier).view.outcome).toBeNull();
  expect(battle.use(beta, 'Kill', hulk).view.outcome).toBe('victory');
});
