import { describe, expect, test } from 'vitest';
import { fall } from '../../deck/combat/health.ts';
import { ignite } from '../../deck/hazards/fire.ts';
import { hall, stage } from '../../deck/testing/stage.ts';

/** Plays until an officer at 2,3 has made a first attack, and gives the damage that each foe took. */
function volley(setup, foes, sketch = hall()) {
  const deck = stage(sketch);
  const ash = deck.officer(2, 3, setup);
  const units = foes.map(([x, y, kind = 'dummy']) => deck.put(kind, x, y));
  deck.order(ash, { type: 'attack', target: units[0].id });
  deck.until(() => deck.events('hit').some(({ source }) => source === ash.id));
  const damage = units.map((unit) => 100 - deck.see(unit).health);
  return { deck, units, damage, hurt: damage.map((amount) => amount > 0) };
}

describe('weapons', () => {
  test('a carbine fires two shots', () => {
    const { deck } = volley({ weapon: 'carbine' }, [[6, 3]]);
    deck.run(30);
    expect(deck.events('hit')).toHaveLength(2);
  });

  test('a scattergun hits a cone and knocks back', () => {
    const { deck, units, hurt } = volley({ weapon: 'scattergun' }, [
      [4, 3],
      [4, 4],
      [2, 5],
    ]);
    expect(hurt).toEqual([true, true, false]);
    expect(deck.see(units[0]).tile).toEqual({ x: 5, y: 3 });
  });

  test('a pistol does more to someone who is not shooting back', () => {
    expect(volley({ weapon: 'pistol' }, [[4, 3]]).damage[0]).toBeGreaterThan(7);
    expect(volley({ weapon: 'pistol' }, [[4, 3, 'pirate']]).damage[0]).toBeLessThanOrEqual(7);
  });

  test('a longrifle goes through a line and through armour, but is feeble up close', () => {
    const { damage } = volley({ weapon: 'longrifle' }, [
      [9, 3, 'anvil'],
      [12, 3],
      [9, 5],
      [3, 3],
    ]);
    expect(damage.map((amount) => (amount >= 22 ? 'full' : amount > 0 ? 'feeble' : 'none'))).toEqual([
      'full',
      'full',
      'none',
      'feeble',
    ]);
  });

  test('a flamer lights the floor', () => {
    expect(volley({ weapon: 'flamer' }, [[4, 3]]).deck.deck.view().fires).toEqual([{ x: 4, y: 3 }]);
  });

  test('a launcher hurts friends too', () => {
    expect(
      volley({ weapon: 'launcher' }, [
        [8, 3],
        [9, 4, 'captive'],
        [11, 3],
      ]).hurt,
    ).toEqual([true, true, false]);
  });

  test('an arcgun jumps twice', () => {
    expect(
      volley({ weapon: 'arcgun' }, [
        [6, 3],
        [8, 4],
        [10, 5],
        [12, 6],
      ]).hurt,
    ).toEqual([true, true, true, false]);
  });

  test('an axe sweeps its patch, and spares friends', () => {
    expect(
      volley({ weapon: 'axe' }, [
        [3, 3],
        [4, 4],
        [3, 2, 'captive'],
      ]).hurt,
    ).toEqual([true, true, false]);
  });
});

describe('cover', () => {
  function isEverBlocked(x, setup = {}) {
    const deck = stage(['....c.......']);
    deck.put('anvil', 6, 1);
    deck.officer(x, 1, setup);
    deck.run(900);
    return deck.events('scroller').some(({ style }) => style === 'blocked');
  }

  test('stops shots from its own side only', () => {
    expect([isEverBlocked(3), isEverBlocked(9)]).toEqual([true, false]);
  });

  test('is nothing to a flamer or a deadeye', () => {
    expect([isEverBlocked(3, { weapon: 'flamer' }), isEverBlocked(3, { traits: ['deadeye'] })]).toEqual([
      false,
      false,
    ]);
  });
});

describe('enemies', () => {
  function threatenedBy(kind, setup = {}) {
    const deck = stage();
    const ash = deck.officer(8, 5, setup);
    deck.order(ash, { type: 'stance', stance: 'neutral' });
    const foe = deck.put(kind, 12, 5);
    deck.until(() => deck.deck.view().telegraphs.length > 0);
    return { deck, ash, foe };
  }

  test.for(['brute', 'grenadier'])(
    'the slowest officer can flinch and still walk out from under a %s',
    (kind) => {
      const { deck, ash } = threatenedBy(kind, { class: 'bulwark', injury: 'limp' });
      deck.run(30);
      deck.wound(ash, 100).struck = true;
      deck.order(ash, { type: 'move', to: { x: 6, y: 5 } });
      deck.until(() => deck.events('blast').length > 0);
      expect(deck.events('hit')).toEqual([]);
    },
  );

  test.for([
    ['grenadier', 1],
    ['brute', 0],
  ])('when a %s dies during the wind-up, %i blasts go off', ([kind, blasts]) => {
    const { deck, foe } = threatenedBy(kind);
    fall(deck.scope, foe);
    expect(deck.deck.view().telegraphs).toHaveLength(blasts);
    deck.run(130);
    expect(deck.events('hit')).toHaveLength(blasts);
  });

  test('a grenade hurts more at a door', () => {
    const { damage } = volley({ weapon: 'launcher' }, [[7, 3]], ['......#..', '......#..', '....../..']);
    expect(damage[0]).toBeGreaterThan(30);
  });

  test('a firebug blows up', () => {
    const deck = stage();
    deck.officer(4, 4);
    fall(deck.scope, deck.put('firebug', 5, 4));
    deck.run(125);
    expect(deck.events('blast')).toMatchObject([{ style: 'fireball' }]);
    expect(deck.deck.view().fires).toEqual([{ x: 4, y: 4 }]);
  });

  test('a captain rallies the crew, for as long as he lives', () => {
    const deck = stage();
    deck.officer(2, 2);
    const [captain, hand] = [deck.put('captain', 7, 2), deck.put('dummy', 12, 2)];
    deck.run(20);
    expect(deck.see(hand).traits).toEqual(['rallied']);
    fall(deck.scope, captain);
    deck.run(180);
    expect(deck.see(hand).traits).toEqual([]);
  });
});

describe('skills', () => {
  const use = (deck, officer, at) => deck.deck.command({ type: 'skill', officer: officer.id, at });

  test('Overcharge fires faster for a while, and then must cool down', () => {
    const deck = stage();
    const gunner = deck.officer(2, 2, { class: 'gunner' });
    deck.put('anvil', 5, 2);
    use(deck, gunner);
    deck.run(800);
    const { early, late } = Object.groupBy(deck.events('hit'), ({ tick }) => (tick < 400 ? 'early' : 'late'));
    expect(early.length).toBeGreaterThan(1.5 * late.length);
    expect(use(deck, gunner)).toEqual({ accepted: false, reason: 'Overcharge is not ready.' });
  });

  test('Shield wall draws fire and blocks it', () => {
    const deck = stage();
    const [bulwark, near] = [deck.officer(2, 2, { class: 'bulwark' }), deck.put('captive', 5, 3)];
    deck.order(bulwark, { type: 'hold', on: true });
    deck.put('pirate', 6, 2);
    use(deck, bulwark);
    deck.run(240);
    expect([deck.see(bulwark).health, deck.see(near).health]).toEqual([100, 100]);
    expect(deck.events('scroller').length).toBeGreaterThan(2);
  });

  test('Patch up heals a friend in reach, or raises a fallen one', () => {
    const deck = stage();
    const [one, two, ash] = [
      deck.officer(1, 1, { class: 'medic' }),
      deck.officer(12, 1, { class: 'medic' }),
      deck.officer(4, 1, { health: 30 }),
    ];
    expect(use(deck, two, { x: 4, y: 1 }).reason).toBe('That is out of reach.');
    use(deck, one, { x: 4, y: 1 });
    expect(deck.see(ash).health).toBe(70);
    fall(deck.scope, deck.officer(13, 1));
    use(deck, two, { x: 13, y: 1 });
    expect(deck.events('revived')).toHaveLength(1);
  });

  test('an autogun fires by itself for twenty seconds', () => {
    const deck = stage();
    const engineer = deck.officer(1, 1, { class: 'engineer' });
    deck.order(engineer, { type: 'hold', on: true });
    deck.put('anvil', 9, 1);
    use(deck, engineer, { x: 4, y: 1 });
    deck.run(1300);
    expect(deck.events('hit').length).toBeGreaterThan(10);
    expect(deck.events('died')).toMatchObject([{ kind: 'autogun', tick: 1200 }]);
  });
});

describe('traits', () => {
  test('the stubborn get up once', () => {
    const deck = stage();
    const ash = deck.officer(1, 1, { traits: ['stubborn'] });
    for (const _ of ['first', 'second']) {
      fall(deck.scope, ash);
      deck.run(400);
    }
    expect(deck.events('revived')).toHaveLength(1);
  });

  test('the light-footed go unseen until they are close', () => {
    const isSeenFrom = (x) => {
      const deck = stage();
      deck.order(deck.officer(1, 1, { traits: ['quiet'] }), { type: 'stance', stance: 'neutral' });
      deck.put('pirate', x, 1);
      deck.run(60);
      return deck.events('hit').length > 0;
    };
    expect([5, 4].map(isSeenFrom)).toEqual([false, true]);
  });

  test('the bloodthirsty heal on a kill', () => {
    const deck = stage();
    const ash = deck.officer(1, 1, { traits: ['bloodthirsty'], health: 50 });
    deck.wound(deck.put('dummy', 3, 1), 5);
    deck.run(60);
    expect(deck.see(ash).health).toBe(65);
  });
});

test('fire spreads, though not through a shut door, and burns out', () => {
  const deck = stage(['...#..', '...+..', '...#..']);
  const burnt = new Set();
  ignite(deck.scope, deck.tile(3, 2), { life: 3600, vigour: 3 });
  deck.run(6000, () => deck.deck.now % 30 === 0 && deck.deck.view().fires.forEach(({ x }) => burnt.add(x)));
  expect(burnt).toContain(2);
  expect(Math.max(...burnt)).toBe(3);
  expect(deck.deck.view().fires).toEqual([]);
});
