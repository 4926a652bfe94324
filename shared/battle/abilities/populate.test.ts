import { expect, test } from 'vitest';
import { hit } from '../effects/hit.ts';
import { AbilityUsability, defineAbilities } from '../model/ability-data.ts';
import { Ability } from '../model/components.ts';
import { alpha, beta, hulk, move, raider, ship, shot, tyrant } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';
import { dataOf } from './populate.ts';

const tap = [hit(null, { amount: 1 })];

test('each kind of character has a component type of its own', () => {
  const battle = stage({ player: [alpha], enemy: [raider, raider, hulk] });
  const bearers = ({ id }) =>
    battle.view.characters.filter(({ name }) => battle.entity(name).has(id)).map(({ name }) => name);
  expect([rocket, alpha, raider, hulk].map(bearers)).toEqual([
    ['Main Rocket'],
    ['Alpha'],
    ['Raider', 'Raider 2'],
    ['Hulk'],
  ]);
});

test('each ability is a child entity that holds what changes, apart from its blueprint', () => {
  const scout = ship('Scout', [move('Flare', tap, { cooldown: 3, uses: 2 }), shot], { role: 'Slave' });
  const battle = stage({ player: [scout], enemy: [hulk], shared: [] }).use(scout, 'Flare', hulk);
  const { children } = battle.entity(scout);
  expect(children.map((child) => ({ ...child.get(Ability) }))).toMatchObject([
    { key: 'Scout.Flare', cooldown: 3, usesLeft: 1 },
    { key: 'Scout.Shot', cooldown: 0, usesLeft: null },
  ]);
  expect(dataOf(battle.scope, children[0])).toMatchObject({ name: 'Flare', cooldown: 3, uses: 2 });
});

test('a blueprint goes to all, to one kind of character, or to one role', () => {
  const shared = [
    defineAbilities('all', AbilityUsability.All, { a: move('For all', tap) }),
    defineAbilities('unique', AbilityUsability.Unique(beta.id), { a: move('For Beta', tap) }),
    defineAbilities('role', AbilityUsability.Role('Slave'), { a: move('For drones', tap) }),
  ];
  const battle = stage({ player: [alpha, beta], enemy: [tyrant], shared });
  const granted = (who) =>
    battle
      .entity(who)
      .children.map((child) => dataOf(battle.scope, child).name)
      .filter((name) => name.startsWith('For'));
  expect([alpha, beta, rocket, tyrant].map(granted)).toEqual([
    ['For all', 'For drones'],
    ['For all', 'For Beta', 'For drones'],
    ['For all'],
    ['For all'],
  ]);
});

test('a cooldown counts its owner’s turns, and uses run out', () => {
  const scout = ship('Scout', [move('Flare', tap, { cooldown: 3, uses: 2 })], { role: 'Slave' });
  const battle = stage({ player: [scout], enemy: [hulk] });
  const tries = Array.from({ length: 5 }, () => {
    const refusal = battle.refusal(scout, 'Flare', hulk);
    battle.endTurn();
    return refusal;
  });
  expect(tries).toEqual([
    undefined,
    'Ready in 2 turns.',
    'Ready next turn.',
    undefined,
    'No uses left in this battle.',
  ]);
});
