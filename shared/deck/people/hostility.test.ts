import { expect, test } from 'vitest';
import { CIVS, Reputation, Stance } from '../model/components.ts';
import { stage } from '../testing/stage.ts';

const KINDS = { pirates: 'pirate', salvagers: 'salvager', security: 'guard' };
const attackers = (deck) => new Set(deck.events('hit').map(({ source }) => source));

test.for(Object.entries(KINDS))(
  'the %s have their own component, and fight as reputation says',
  ([civ, kind]) => {
    const fights = [-1, 0].map((standing) => {
      const deck = stage();
      deck.scope.root.set(Reputation, { [civ]: standing });
      deck.officer(2, 2);
      const other = deck.put(kind, 5, 2);
      expect(Object.keys(CIVS).filter((key) => other.has(CIVS[key]))).toEqual([civ]);
      deck.run(120);
      return attackers(deck).size;
    });
    expect(fights).toEqual([2, 0]);
  },
);

test('the other civs never fight one another, even after a stray grenade', () => {
  const deck = stage();
  const salvager = deck.put('salvager', 9, 3);
  const others = [deck.put('guard', 14, 8), deck.put('pirate', 15, 8)];
  const ash = deck.officer(9, 2);
  deck.order(ash, { type: 'hold', on: true });
  deck.put('grenadier', 3, 2);
  deck.until(() => deck.see(salvager).health < 100);
  deck.run(60);
  expect(deck.see(salvager).side).toBe('neutral');
  const aimed = deck
    .events('hit')
    .filter(({ source }) => [salvager, ...others].some(({ id }) => id === source));
  expect(aimed.filter(({ target }) => target !== ash.id)).toEqual([]);
});

test.for([
  ['pirate', 'neutral', 0],
  ['salvager', 'hostile', 2],
])('a %s with a %s stance goes against its civ', ([kind, stance, fighting]) => {
  const deck = stage();
  deck.officer(2, 2);
  deck.put(kind, 5, 2).set(Stance, { stance });
  deck.run(120);
  expect(attackers(deck).size).toBe(fighting);
});

test('a neutral answers an attack, and so does one of its civ who saw it', () => {
  const deck = stage();
  const ash = deck.officer(2, 2);
  const [victim, witness] = [deck.put('salvager', 5, 2), deck.put('salvager', 5, 4)];
  deck.order(ash, { type: 'attack', target: victim.id });
  deck.run(120);
  expect(attackers(deck)).toEqual(new Set([ash.id, victim.id, witness.id]));
});

test('a neutral officer holds fire until hit', () => {
  const deck = stage();
  deck.order(deck.officer(2, 2), { type: 'stance', stance: 'neutral' });
  deck.put('dummy', 4, 2);
  deck.run(120);
  expect(attackers(deck).size).toBe(0);
  deck.put('pirate', 4, 4);
  deck.run(120);
  expect(attackers(deck).size).toBe(2);
});
