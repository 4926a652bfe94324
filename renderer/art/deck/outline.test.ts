import { describe, expect, it } from 'vitest';
import { contains } from '../../../shared/core/geometry.ts';
import { Random } from '../../../shared/core/random.ts';
import { generateArena } from '../../../shared/deck/plan/arena.ts';
import { generateShip } from '../../../shared/deck/plan/ship.ts';
import type { Point } from '../picture.ts';
import { interiorOf } from './metrics.ts';
import { outlineOf } from './outline.ts';

const random = Random.seeded('outline', 'test');
const plans = [
  generateArena(random, 3000),
  ...Array.from({ length: 20 }, () => generateShip(random, 'bridge')),
];

function heightAt(side: Point[], x: number) {
  const next = side.findIndex((corner) => corner.x > x);
  const [from, to] = [side[next - 1]!, side[next]!];
  return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
}

describe("a hull's outline", () => {
  it('encloses every room', () => {
    for (const plan of plans) {
      const { top, bottom } = outlineOf(plan);
      for (const { x, y, width, height } of plan.rooms.map(interiorOf)) {
        expect(Math.max(heightAt(top, x), heightAt(top, x + width))).toBeLessThan(y);
        expect(Math.min(heightAt(bottom, x), heightAt(bottom, x + width))).toBeGreaterThan(y + height);
      }
    }
  });

  it('lies within its bounds, engines and all', () => {
    for (const { top, bottom, jets, bounds } of plans.map(outlineOf)) {
      expect([...top, ...bottom, ...jets].filter((point) => !contains(bounds, point))).toEqual([]);
    }
  });
});
