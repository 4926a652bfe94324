import type { Drawing, Layer } from '../drawing.ts';
import { inked } from '../kit/finish.ts';
import { centredFrame, type Markup, placed } from '../kit/svg.ts';
import * as weapons from './index.ts';
import type { Held } from './parts/held.ts';

const CARD = { width: 72, height: 40 };

/** The weapon alone, centred and enlarged, for the HUD. */
function weaponCard({ body, lights = [], muzzle, swung }: Held): Drawing {
  const scale = Math.min(1, 64 / muzzle.x);
  const centred = (parts: Markup): Markup =>
    swung
      ? placed({ degrees: 25, scale: 0.8 }, placed({ x: -41, y: 2 }, parts))
      : placed({ scale }, placed({ x: -muzzle.x / 2 - 3, y: -6 }, parts));
  const paint = (): Layer[] => [inked(centredFrame(CARD), 1.2, centred(body), centred(lights)).layer];
  return { ...CARD, density: 3, paint };
}

export const weaponCards: Record<string, Drawing> = Object.fromEntries(
  Object.entries(weapons).map(([name, weapon]) => [name, weaponCard(weapon)]),
);
