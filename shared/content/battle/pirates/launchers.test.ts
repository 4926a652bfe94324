import { expect, test } from 'vitest';
import { harm } from '../../../battle/effects/harm.ts';
import { status } from '../../../battle/effects/status.ts';
import { alpha, beta, hulk, raider } from '../../../battle/testing/fixtures.ts';
import { stage } from '../../../battle/testing/stage.ts';
import { gnat } from './gnat.ts';
import { mine } from './mine.ts';
import { minelayer } from './minelayer.ts';
import { pod } from './pod.ts';
import { privateer } from './privateer.ts';

const player = [alpha, beta];
const raid = { player, enemy: [privateer], launched: [pod], stations: ['helm'] };
const POD = 'Pod to the helm';

test('a Mine goes after the last ship to attack, and the forecast says so', () => {
  const battle = stage({ player, enemy: [minelayer, hulk], launched: [mine] }).endTurn();
  battle.use(alpha, 'Shot', hulk).use(beta, 'Shot', hulk).forget();
  expect(battle.ship(beta).endangered).toBe(16);
  expect(battle.ship(mine).traits[0].threat).toEqual({ target: battle.ship(beta).id, label: 'Blast 16' });
  expect(battle.endTurn().transcript().slice(0, 2)).toEqual(['Mine is destroyed', 'Beta takes 16']);
});

test('a Mine lies still while nobody attacks, and no second one is laid', () => {
  const battle = stage({ enemy: [minelayer, minelayer], launched: [mine] }).endTurn(3);
  expect(battle.view.characters.filter(({ key }) => key === 'mine')).toMatchObject([{ place: 'field' }]);
});

test('a Gnat divides unless it is scratched, and its twin shows an intent before it acts', () => {
  const setting = { player, enemy: [gnat], places: 2 };
  const battle = stage(setting).endTurn();
  expect(battle.transcript()).toEqual(['Gnat uses Divide', 'Gnat 2 joins the fight']);
  expect(battle.intents()).toContain('Gnat 2: Sting on Main Rocket for 4×2');
  expect(stage(setting).given(gnat, harm(1)).intents()).toEqual(['Gnat: Sting on Main Rocket for 3×2']);
});

test('two Gnats never plan on one place, and the second counts on the twin', () => {
  expect(stage({ enemy: [gnat, gnat], places: 3 }).intents()).toEqual([
    'Gnat: Divide on itself',
    'Gnat 2: Sting on Main Rocket for 5×2',
  ]);
});

test('a pod lands after two turns, the battle waits through a save, and no other follows', () => {
  const battle = stage(raid).endTurn();
  expect(battle.ship(POD).traits).toMatchObject([{ counter: 2 }]);
  expect(battle.endTurn(2).transcript().slice(-2)).toEqual([
    `${POD} bites into the Rocket’s hull`,
    'Boarders on deck',
  ]);
  expect(battle.reload().watched.battle.raidedStation).toBe('helm');
  battle.watched.resume([]);
  expect(battle.endTurn(3).transcript()).not.toContain('Privateer uses Away Boarders');
});

test('a Stunned pod loses a turn, and one that is shot down never lands', () => {
  const battle = stage(raid).endTurn().given(POD, status('stunned')).endTurn(2);
  expect(battle.ship(POD).traits).toMatchObject([{ counter: 1 }]);
  expect(battle.use(alpha, 'Kill', POD).endTurn().view.next).toBe('player');
});

test('a pod threatens the Rocket, except while it is Stunned', () => {
  const battle = stage(raid).endTurn();
  const threat = () => battle.ship(POD).traits[0].threat;
  expect(threat()).toEqual({ target: battle.ship('Main Rocket').id, label: 'Lands in 2' });
  battle.given(POD, status('stunned'));
  expect(threat()).toBeNull();
});

test('with no station to raid, a Privateer fights with its guns', () => {
  expect(stage({ enemy: [privateer] }).intents()).toEqual(['Privateer: Chain Shot on Main Rocket for 12']);
});

test('a crippled capital ship is reported with the last element, and its pod is called off', () => {
  const battle = stage(raid)
    .endTurn()
    .given(privateer, harm(privateer.hull - 1));
  expect(battle.use(alpha, 'Plasma', privateer).watched.battle.report()).toMatchObject({
    outcome: 'victory',
    crippled: { key: 'privateer', element: 'plasma' },
    surrendered: [],
  });
  expect(battle.ship(privateer)).toMatchObject({ place: 'gone', isCrippled: true });
});

test('a crippled capital ship makes no room for a fourth escort', () => {
  const battle = stage({ player, enemy: [privateer, hulk, hulk, hulk], waiting: [raider] });
  expect(battle.use(alpha, 'Kill', privateer).endTurn().ship(raider).place).toBe('waiting');
});
