import { describe, expect, it } from 'vitest';
import { Random } from '../../../shared/core/random.ts';
import { generateShip } from '../../../shared/deck/plan/ship.ts';
import type { PlanDoor, PlanProp } from '../../../shared/deck/plan/types.ts';
import { LightMap } from './light-map.ts';
import { middleOf, TILE } from './metrics.ts';

const ship = generateShip(Random.seeded('light', 'test'), 'bridge');
const rooms = [1, 7].map((x) => ({ kind: 'hold', x, y: 1, width: 5, height: 5 }) as const);
const door: PlanDoor = { x: 6, y: 3, wall: 'vertical', rooms: [0, 1], state: 'open' };
const pillar: PlanProp = { kind: 'pillar', x: 4, y: 3, width: 1, height: 1, room: 0, front: { x: 4, y: 3 } };

/** How much a lamp in the first room adds, further along its row. */
function gainAt(column: number, doors: PlanDoor[], props: PlanProp[]) {
  const map = new LightMap({ ...ship, rooms, doors, props });
  const cellsInTile = map.width / ship.width;
  const red = 4 * cellsInTile * (3.5 * map.width + column + 0.5);
  const before = map.develop(1)[red]!;
  map.add({ ...middleOf({ x: 2, y: 3 }), radius: 12 * TILE, shine: [1, 1, 1] });
  return map.develop(1)[red]! - before;
}

describe('the light map', () => {
  it('stops light at a wall, and lets some through a door', () => {
    expect(gainAt(8, [], [])).toBe(0);
    expect(gainAt(8, [door], [])).toBeGreaterThan(0);
  });

  it('casts a shadow behind a prop', () => {
    expect(gainAt(5, [], [pillar])).toBeLessThan(gainAt(5, [], []) / 2);
  });
});
