import { describe, expect, test } from 'vitest';
import { harm } from '../../battle/effects/harm.ts';
import { hit } from '../../battle/effects/hit.ts';
import { status } from '../../battle/effects/status.ts';
import { alpha, hulk, move, raider, ship, shot } from '../../battle/testing/fixtures.ts';
import { rocket, stage } from '../../battle/testing/stage.ts';
import { BATTLE_CONTENT as content, STARTING_FLEET as fleet } from '../../content/battle/content.ts';
import { martyr } from '../../content/battle/cult/martyr.ts';
import { ENCOUNTERS } from '../../content/battle/encounters.ts';
import { intercept, protect } from '../../content/battle/objectives.ts';
import { courier } from '../../content/battle/pirates/courier.ts';
import { pod } from '../../content/battle/pirates/pod.ts';
import { privateer } from '../../content/battle/pirates/privateer.ts';
import { hauler } from '../../content/battle/sectors/hauler.ts';
import { Random } from '../../core/random.ts';
import { playBattle } from './play.ts';
import { fightingCommands } from './player.ts';
import { BATTLE_POLICIES } from './policies.ts';

function choice(policy, battle) {
  return BATTLE_POLICIES[policy](battle.content)(battle.watched.battle, Random.seeded('puzzle', 'player'));
}

function series(policy, games) {
  const player = BATTLE_POLICIES[policy](content);
  return ENCOUNTERS.all.flatMap((enemy) =>
    Array.from({ length: games }, (_, game) =>
      playBattle({ content, fleet, enemy, seed: `${enemy.key} ${game}`, player }),
    ),
  );
}

test('a bot may do anything but flee', () => {
  const battle = stage({ player: [alpha], enemy: [raider] });
  const flee = battle.ability(rocket, 'Flee').id;
  const legal = battle.watched.battle.legalCommands();
  expect(fightingCommands(battle.watched.battle)).toEqual(legal.filter(({ ability }) => ability !== flee));
});

test.for(['greedy', 'planner'])('%s destroys the ship that would destroy the Rocket', (policy) => {
  const jab = ship('Jab', [move('Jab', [hit(null, { amount: 10 })])], { role: 'Slave' });
  const battle = stage({ player: [jab], enemy: [hulk, raider, hulk], shared: [] })
    .given(rocket, harm(90))
    .given(raider, harm(90))
    .given(hulk, harm(90));
  expect(choice(policy, battle)).toEqual(battle.order(jab, 'Jab', raider));
});

test('the planner sets up a blow where greedy would strike at once', () => {
  const spotter = ship('Spotter', [move('Mark', [status('exposed')])], { role: 'Slave' });
  const cannon = ship('Cannon', [move('Boom', [hit(null, { amount: 20 })])], { role: 'Slave' });
  const battle = stage({ player: [spotter, cannon], enemy: [hulk], shared: [] });
  expect(choice('greedy', battle)).toEqual(battle.order(cannon, 'Boom', hulk));
  expect(choice('planner', battle)).toEqual(battle.order(spotter, 'Mark', hulk));
});

describe('the encounters', () => {
  test('are all finished by the random player, who wins some and loses most', () => {
    const verdicts = Object.groupBy(series('random', 80), ({ verdict }) => verdict);
    expect(Object.keys(verdicts).toSorted()).toEqual(['loss', 'win']);
    expect(verdicts.win!.length).toBeLessThan(verdicts.loss!.length);
  });

  test('are mostly won by greedy', () => {
    expect(series('greedy', 5).filter(({ verdict }) => verdict === 'win').length).toBeGreaterThan(24);
  });
});

test('a reload that loses something changes how the battle goes', () => {
  const match = {
    content,
    fleet,
    enemy: ENCOUNTERS.get('toll-gate'),
    seed: 'reload',
    player: BATTLE_POLICIES.random(),
  };
  const lossy = (snapshot) =>
    JSON.parse(JSON.stringify(snapshot, (key, value) => (key === 'cooldown' ? 0 : value)));
  const { steps, finalState } = playBattle(match);
  const reloaded = playBattle({ ...match, reload: (snapshot) => JSON.parse(JSON.stringify(snapshot)) });
  expect(reloaded.finalState()).toEqual(finalState());
  expect(reloaded.reloads).toBeGreaterThanOrEqual(steps);
  expect(playBattle({ ...match, reload: lossy }).finalState()).not.toEqual(finalState());
});

describe('greedy reads what a player reads', () => {
  const jab = ship('Jab', [move('Jab', [hit(null, { amount: 10 })])], { role: 'Slave' });
  const setting = { player: [jab], shared: [], dice: { roll: () => 0 } };

  test('it shoots at a pod', () => {
    const battle = stage({
      ...setting,
      enemy: [privateer, hulk],
      launched: [pod],
      stations: ['helm'],
    }).endTurn();
    expect(choice('greedy', battle)).toEqual(battle.order(jab, 'Jab', 'Pod to the helm'));
  });

  test('it puts out a fuse before it stops a larger attack', () => {
    const battle = stage({ ...setting, enemy: [raider, martyr, hulk] }).endTurn();
    battle.given(raider, harm(raider.hull - 10)).given(martyr, harm(martyr.hull - 5));
    expect(choice('greedy', battle)).toEqual(battle.order(jab, 'Jab', martyr));
  });

  test('it goes for the Courier', () => {
    const battle = stage({ ...setting, enemy: [hulk, courier], conditions: [intercept] });
    expect(choice('greedy', battle)).toEqual(battle.order(jab, 'Jab', courier));
  });

  test('it saves the Hauler at the Rocket’s expense', () => {
    const bully = ship('Bully', [shot], { preference: 'weakest', hull: 10 });
    const battle = stage({
      ...setting,
      enemy: [raider, bully, hulk],
      wards: [hauler],
      conditions: [protect],
    });
    battle.given(raider, harm(raider.hull - 10)).given(hauler, harm(hauler.hull - 10));
    expect(choice('greedy', battle)).toEqual(battle.order(jab, 'Jab', bully));
  });
});
