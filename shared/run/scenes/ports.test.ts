import { describe, expect, test } from 'vitest';
import { forAnySeed } from '../testing/seeds.ts';
import { SIX_MODULES, trip } from '../testing/trip.ts';

const HARM = [
  { kind: 'hull', amount: -50 },
  { kind: 'loseOfficer' },
  { kind: 'injure' },
  { kind: 'wreckStation' },
];
const labels = ({ options }) => options.map(({ label }) => label);

describe('a shop', () => {
  test('sells each ware once, at the price shown, whatever was bought before', () =>
    forAnySeed(15, (seed) => {
      const journey = trip({ seed, scrap: 9999 })
        .given(...HARM)
        .visit('shop');
      const prices = journey.options.reduce((total, { cost }) => total + cost, 0);
      while (journey.options.length > 1) journey.choose(0);
      const { scrap, modules, drones, officers, rocket } = journey.view;
      expect([scrap, modules.length, drones.length, officers.length]).toEqual([9999 - prices, 3, 4, 4]);
      expect(rocket.hull).toBeGreaterThan(50);
      expect(journey.choose('Leave').at).toBe('map');
    }));

  test('stocks nothing for which there is no room', () => {
    const { offers } = trip().given({ kind: 'drone' }, { kind: 'drone' }).visit('shop');
    expect(new Set(offers.map(({ kind }) => kind))).toEqual(new Set(['module', 'upgrade', 'weapon']));
  });

  test('lets a pauper do nothing but leave', () => {
    const { options } = trip({ scrap: 0 }).visit('shop');
    expect(options.filter(({ refusal }) => !refusal)).toMatchObject([{ label: 'Leave', role: 'leave' }]);
  });

  test('charges by reputation and by level', () => {
    const price = (amount, pricePercent = 100) =>
      trip({ pricePercent }).given({ kind: 'reputation', amount }).visit('shop').options[0].cost;
    expect(price(4)).toBeLessThan(price(0));
    expect(price(-4)).toBeGreaterThan(price(0));
    expect(price(0, 200)).toBe(2 * price(0));
  });

  test('never makes a profit for whoever buys a module to sell it', () => {
    const journey = trip()
      .given(...SIX_MODULES, { kind: 'reputation', amount: 5 })
      .visit('shop')
      .choose(0);
    expect(journey.choose(journey.options.length - 1).at).toBe('shop');
    expect(journey.view.scrap).toBeLessThan(100);
  });
});

describe('a dock', () => {
  const docked = () =>
    trip()
      .given(...HARM)
      .visit('dock');
  const isWrecked = ({ stations }) => stations.some(({ trouble }) => trouble === 'wrecked');
  const isHurt = ({ officers }) => officers.some(({ injury }) => injury);

  test('repairs the hull and the stations, but not the crew', () => {
    const { view } = docked().choose('Repair');
    expect([view.scene, view.rocket.hull, isWrecked(view), isHurt(view)]).toEqual([null, 80, false, true]);
  });

  test('rests the crew, but leaves the stations', () => {
    const { view } = docked().choose('Rest');
    expect([view.scene, isWrecked(view), isHurt(view)]).toEqual([null, true, false]);
  });

  test('upgrades an ability for the next battle', () => {
    const journey = docked();
    const { key } = journey.offers.at(-1);
    const { fleet } = journey.choose(journey.options.length - 1).engage().run.fight;
    expect(fleet.flatMap(({ upgrades = [] }) => upgrades)).toEqual([key]);
  });

  test('signs on one volunteer beside its job, and only to a crew that is short', () => {
    const journey = docked().choose('Sign on');
    expect(journey.view.officers).toHaveLength(4);
    expect(labels(journey).slice(0, 2)).toEqual(['Repair', 'Rest']);
    expect(labels(trip().visit('dock'))).not.toContain('Sign on');
  });

  test('suggests repairs only when there is something to repair', () => {
    const suggestion = ({ options }) => options.find(({ role }) => role === 'take').label;
    expect(suggestion(docked().choose('Sign on'))).toBe('Repair');
    expect(suggestion(trip().visit('dock'))).toMatch(/\+$/);
  });
});
