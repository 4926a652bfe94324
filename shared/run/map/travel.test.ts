import { describe, expect, test } from 'vitest';
import { Catalogue } from '../../core/catalogue.ts';
import { happening } from '../testing/fixtures.ts';
import { forAnySeed } from '../testing/seeds.ts';
import { GALLEON, trip } from '../testing/trip.ts';

test('a jump marks the way behind, the ways on, and what is now out of reach', () => {
  const { nodes } = trip().jump().getThrough().view;
  const [start, here, beside] = nodes;
  expect([start, here, beside, nodes.at(-1)].map(({ state }) => state)).toEqual([
    'visited',
    'here',
    'missed',
    'ahead',
  ]);
  expect(nodes.filter(({ state }) => state === 'open').map(({ id }) => id)).toEqual(here.next);
});

describe('a node gives what it promises', () => {
  const KEEPS_PROMISE = {
    module: ({ kind }) => kind === 'module',
    rare: ({ rarity }) => rarity === 'rare',
    upgrade: ({ kind }) => kind === 'upgrade',
    drone: ({ kind }) => kind === 'drone',
    crew: ({ kind }) => ['recruit', 'weapon', 'trait'].includes(kind),
  };
  const fullHangar = [{ kind: 'drone' }, { kind: 'drone' }];
  const everyUpgrade = Array.from({ length: 10 }, () => ({ kind: 'upgrade' }));

  test.for([
    { fleet: 'a new fleet', changes: [] },
    { fleet: 'a full hangar', changes: fullHangar },
    { fleet: 'nothing left to upgrade', changes: [...fullHangar, ...everyUpgrade] },
  ])('in a battle, with $fleet', ({ changes }) =>
    forAnySeed(3, (seed) => {
      const start = () => trip({ seed, hazardPercent: 50 }).given(...changes);
      for (const node of start().view.nodes.filter(({ fight }) => fight)) {
        const journey = start().visit(({ id }) => id === node.id);
        const { encounter, terms } = journey.run.fight;
        expect(encounter.opening.map(({ key }) => key)).toEqual(node.fight.ships);
        expect(terms.conditions.includes('fog')).toBe(node.hazard !== null);
        expect(journey.endBattle().view.scrap).toBe(100 + node.fight.scrap);
        expect(journey.offers[0]).toSatisfy(KEEPS_PROMISE[node.reward]);
      }
    }),
  );

  test('at a derelict', () =>
    forAnySeed(10, (seed) => {
      const journey = trip({ seed });
      const node = journey.approach('derelict');
      const { raid } = journey.jump(node).view.scene;
      expect(raid).toMatchObject({ mission: node.mission, blow: null });
      expect(raid.prize.change).toSatisfy(KEEPS_PROMISE[node.reward]);
    }));

  test('at the last boss, which shows its condition and promises nothing', () => {
    expect(trip().visit('boss').getThrough().view.nodes.at(-1)).toMatchObject({
      reward: null,
      fight: { scrap: 0, condition: { name: 'Grim' } },
    });
  });
});

test('an event keeps to its sectors, and comes again only when all have been seen', () => {
  const events = new Catalogue('event', [
    happening('a'),
    happening('b'),
    happening('c', undefined, { sectors: ['far'] }),
  ]);
  const journey = trip({ content: { events } });
  const next = () => {
    const { title } = journey.visit('event').view.scene;
    journey.getThrough();
    return title;
  };
  expect(new Set([next(), next()])).toEqual(new Set(['a', 'b']));
  expect(Array.from({ length: 8 }, next)).not.toContain('c');
  journey.visit('boss').getThrough();
  expect(next()).toBe('c');
});

test('officers heal as the Rocket travels', () => {
  const journey = trip()
    .given({ kind: 'boarding' })
    .endDeck({ fates: ['injured'] })
    .carryOn();
  expect(journey.jump().view.officers.map(({ health }) => health)).toEqual([35, 100, 100, 100]);
});

describe('the pirate fleet', () => {
  const caught = (terms) => trip(terms).given({ kind: 'pursuit', amount: 9 });

  test('keeps its distance on a jump, gains on a flight, and starts each sector anew', () => {
    const journey = trip().jump();
    expect(journey.view.lead).toBe(2);
    expect(journey.endBattle({ outcome: 'fled' }).view.lead).toBe(1);
    expect(journey.carryOn().visit('boss').getThrough().view.lead).toBe(2);
  });

  test('ambushes the next jump once it draws level, in a plain fight', () =>
    forAnySeed(20, (seed) => {
      const { encounter, terms } = caught({ seed }).visit('shop').run.fight;
      expect(terms.conditions).toContain('ambush');
      expect(encounter.conditions[0].key).toBe('destroy');
    }));

  test('falls a step behind when it is beaten, and leaves only scrap', () => {
    const journey = caught()
      .visit('shop')
      .endBattle({ crippled: GALLEON, surrendered: ['Raider'] });
    expect(journey.news).toEqual([expect.stringMatching(/^\+\d+ scrap$/)]);
    expect(journey.view.lead).toBe(1);
    expect(journey.carryOn().at).toBe('shop');
  });

  test('stays level with a Rocket that runs from it', () => {
    expect(caught().visit('shop').endBattle({ outcome: 'fled' }).view.lead).toBe(0);
  });

  test('does not stand in for the boss', () => {
    const journey = caught().visit('boss').endBattle().carryOn();
    expect(journey.view.sector.number).toBe(1);
    expect(journey.run.fight.encounter.key).toBe('warlord');
  });

  test('has done its damage before a shop lays out its wares', () => {
    const journey = caught().visit('shop').endBattle({ hull: 50 }).carryOn();
    expect(journey.offers.map(({ kind }) => kind)).toContain('hull');
  });

  test('rolls other dice than the battle that it delays', () => {
    const journey = caught().jump();
    const { seed } = journey.run.fight;
    expect(journey.endBattle().carryOn().run.fight.seed).not.toBe(seed);
  });
});
