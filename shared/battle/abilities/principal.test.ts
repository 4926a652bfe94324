import { expect, test } from 'vitest';
import { destroy } from '../combat/presence.ts';
import { Action, Principal } from '../model/components.ts';
import { alpha, beta, hulk, move, raider, ship } from '../testing/fixtures.ts';
import { stage } from '../testing/stage.ts';
import { askToYield } from '../turns/control.ts';
import { beginAction, endAction } from './principal.ts';

const holder = ({ root }) => root.get(Principal).holder;

test('picking an ability holds the Principal, and picking a target performs it and frees it', () => {
  const battle = stage({ player: [alpha], enemy: [hulk] }).aim(alpha, 'Shot');
  expect(holder(battle.scope)).toBe(battle.ship(alpha).id);
  expect(battle.view.aiming).toBe(battle.ability(alpha, 'Shot').id);
  expect(battle.transcript()).toEqual([]);

  battle.use(alpha, 'Shot', hulk);
  expect(battle.transcript()).toEqual(['Alpha uses Shot', 'Alpha hits Hulk for 10']);
  expect(holder(battle.scope)).toBeNull();
});

test('an ability of either team is performed while its character holds the Principal', () => {
  const seen = [];
  const apply = ({ scope }) => seen.push({ scope, holder: holder(scope) });
  const probe = move('Probe', [{ kind: 'harm', apply, score: () => -1, describe: () => '' }]);
  const [ours, theirs] = [ship('Ours', [probe], { role: 'Slave' }), ship('Theirs', [probe])];
  const battle = stage({ player: [ours], enemy: [theirs] })
    .use(ours, 'Probe', theirs)
    .endTurn();
  // Forecasts run the same effect on a scratch battle.
  const holders = seen.filter(({ scope }) => scope === battle.scope).map((sight) => sight.holder);
  expect(holders).toEqual([battle.ship(ours).id, battle.ship(theirs).id]);
  expect(holder(battle.scope)).toBeNull();
});

test('nothing starts while it is held', () => {
  const battle = stage({ player: [alpha, beta], enemy: [raider] }).aim(alpha, 'Shot');
  const { scope } = battle;
  expect(battle.refusal(beta, 'Shot', raider)).toBe('Pick a target, or cancel, first.');
  const another = battle.entity(beta).children[0];
  expect(() => beginAction(scope, another, { stage: 'chosen', target: null, element: null })).toThrow(
    'in progress',
  );

  askToYield(scope);
  battle.watched.battle.step();
  expect(battle.view).toMatchObject({ team: 'player', round: 1 });
});

test('only the holder’s action frees it', () => {
  const battle = stage({ player: [alpha, beta], enemy: [hulk] }).aim(alpha, 'Shot');
  endAction(battle.scope, battle.entity(beta).children[0]);
  expect(holder(battle.scope)).toBe(battle.ship(alpha).id);
});

test('a selection that is cancelled costs nothing and leaves no trace', () => {
  const battle = stage({ player: [alpha], enemy: [raider] });
  const before = battle.watched.battle.snapshot();
  battle.aim(alpha, 'Shot').step();
  expect(battle.watched.state.world).toEqual(before);
  expect(battle.command({ type: 'cancel' }).watched.battle.snapshot()).toEqual(before);
});

test('a selection that loses its actor frees it', () => {
  const battle = stage({ player: [alpha], enemy: [hulk] }).aim(alpha, 'Shot');
  destroy(battle.scope, battle.entity(alpha));
  battle.watched.battle.step();
  expect(holder(battle.scope)).toBeNull();
  expect(battle.entity(alpha).children.some((ability) => ability.has(Action))).toBe(false);
});
