import { expect, test } from 'vitest';
import { status } from '../effects/status.ts';
import { Spent } from '../model/components.ts';
import { BATTLE_SYSTEMS } from '../systems/order.ts';
import { alpha, beta, hulk, raider, ship, shot } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';

const gamma = ship('Gamma', [shot], { role: 'Slave' });
const uses = (lines) => lines.filter((line) => line.includes(' uses '));

test('systems run in the order core combat, controllers, characters, abilities, AI perform', () => {
  expect(BATTLE_SYSTEMS.map(({ name }) => name)).toEqual([
    'CoreCombatSystem',
    'AiControllerSystem',
    'PlayerControllerSystem',
    'CharacterSystem',
    'AbilityTargetSystem',
    'AbilityPerformSystem',
    'AbilityScoreSystem',
    'AiPerformSystem',
  ]);
});

test('the player sees the enemy and then launches two drones, and the rest wait in the hangar', () => {
  const battle = stage({ player: [alpha, beta, gamma], enemy: [raider], deploy: false });
  expect(battle.view.dronesToDeploy).toBe(2);
  expect(battle.ship(raider).place).toBe('field');
  battle.command({ type: 'deploy', drones: [battle.ship(alpha).id, battle.ship(gamma).id] });
  expect([alpha, beta, gamma].map((drone) => battle.ship(drone).place)).toEqual(['field', 'hangar', 'field']);
});

test('the player’s turn ends at three abilities, though a fourth ship could act', () => {
  const battle = stage({ player: [alpha, beta, gamma], enemy: [hulk] });
  battle.use(rocket, 'Summon Drone', gamma).use(alpha, 'Shot', hulk);
  expect(battle.view).toMatchObject({ next: 'player', actions: { left: 1, limit: 3 } });
  expect(battle.use(gamma, 'Shot', hulk).refusal(beta, 'Shot', hulk)).toBe('It is not your turn.');
  expect(battle.endTurn().view).toMatchObject({ round: 2, actions: { left: 3 } });
});

test('the enemy’s turn ends at three abilities, and those that waited longest go next', () => {
  const battle = stage({ enemy: [raider, raider, raider, raider, raider] });
  expect(uses(battle.endTurn().transcript())).toEqual([
    'Raider uses Shot',
    'Raider 2 uses Shot',
    'Raider 3 uses Shot',
  ]);
  expect(uses(battle.endTurn().transcript())).toEqual([
    'Raider 4 uses Shot',
    'Raider 5 uses Shot',
    'Raider uses Shot',
  ]);
});

test('a character that has acted is Spent until its team yields', () => {
  const battle = stage({ player: [alpha], enemy: [raider, raider] }).use(alpha, 'Shot', raider);
  const spent = () => [rocket, alpha, 'Raider', 'Raider 2'].filter((who) => battle.entity(who).has(Spent));
  expect(spent()).toEqual([alpha]);
  expect(battle.refusal(alpha, 'Shot', raider)).toBe('It has acted this turn.');
  battle.command({ type: 'endTurn' }).step();
  expect(spent()).toEqual(['Raider']);
  battle.endTurn();
  expect(spent()).toEqual([]);
});

test('a turn ends when nobody can act', () => {
  const battle = stage({ player: [alpha], enemy: [hulk] }).given(rocket, status('stunned'));
  expect(battle.use(alpha, 'Shot', hulk).view).toMatchObject({ next: 'more', actions: { left: 2 } });
});

test('a step comes to an end even if neither side can ever act', () => {
  const battle = stage({ enemy: [hulk], shared: [] });
  expect(battle.step().step().view.round).toBe(3);
});

test('a turret’s shot takes a step to itself', () => {
  const battle = stage({ enemy: [raider] })
    .use(rocket, 'Gunner Drone', raider)
    .forget();
  expect(uses(battle.step().transcript())).toEqual(['Gunner uses Burst']);
  expect(uses(battle.step().transcript())).toEqual(['Raider uses Shot']);
});

test('waiting enemies arrive one a round as places open, and show an intent first', () => {
  const battle = stage({ player: [alpha, beta], enemy: [hulk, hulk], waiting: [raider, raider] });
  expect(battle.endTurn().ship(raider).place).toBe('waiting');
  battle.use(alpha, 'Kill', 'Hulk').use(beta, 'Kill', 'Hulk 2').forget();
  expect(battle.endTurn().transcript()).toEqual(['Raider joins the fight']);
  expect(battle.intents()).toEqual(['Raider: Shot on Main Rocket for 10']);
  expect(battle.endTurn().transcript().at(-1)).toBe('Raider 2 joins the fight');
});
