/** The ships and people that visit an event's picture, and give it its scale. */
import type { ShipDrawing } from '../../drawing.ts';
import { LIGHT, type Material } from '../../kit/materials.ts';
import { ellipse } from '../../kit/paths.ts';
import { block, disc, dot, plate, rounded } from '../../kit/plates.ts';
import { element, fill, type Markup, placed, type Placement } from '../../kit/svg.ts';
import { PALETTE } from '../../palette.ts';
import { posed, type Subject } from './tableau.ts';

/** A ship under power. */
export function flying(ship: ShipDrawing, placement: Placement, exhaust: string = PALETTE.engine): Subject {
  const plumes = ship.jets.map(({ x, y, size }) =>
    placed(
      { x, y, scale: size / 20 },
      fill('M0,-7 Q-14,-8 -56,0 Q-14,8 0,7Z', exhaust, 0.8),
      fill('M0,-4 L-28,0 L0,4Z', LIGHT.white),
    ),
  );
  return posed(placement, { body: ship.body, lights: [ship.lights, plumes] });
}

/** Flips a subject from left to right, about the middle of the picture. */
export function reversed({ body, lights }: Subject): Subject {
  const flip = (parts: Markup): Markup => element('g', { transform: 'scale(-1 1)' }, parts);
  return { body: flip(body), lights: flip(lights) };
}

/** Somebody in a space suit, 50 units tall, who faces right with one arm raised. */
export function spacewalker(suit: Material, placement: Placement): Subject {
  return posed(placement, {
    body: [
      block(-15, -11, 9, 19, 'steel'),
      plate('M-7,6 H8 L9,21 L13,25 H3 L0,13 L-3,25 H-10Z', suit),
      rounded(-8, -11, 17, 21, suit),
      plate('M2,-7 L13,-6 L19,-15 L23,-12 L16,0 L2,-1Z', suit),
      disc(1, -17, 9.5, 'white'),
      plate(ellipse(4, -17, 6, 5), 'glass'),
    ],
    lights: dot(-11, -13, 1.4, LIGHT.window),
  });
}
