/** Stock limbs and clothes. Each is drawn around its own joint, facing right. */
import type { Material } from '../../kit/materials.ts';
import { block, disc, plate, rounded } from '../../kit/plates.ts';
import type { Markup } from '../../kit/svg.ts';

export function leg(cloth: Material, armour: Material): Markup {
  return [
    plate('M-7,-3 L7,-3 L7,13 L5,22 L-6,22 L-7,12Z', cloth),
    rounded(-3, 8, 11, 9, armour),
    plate('M-7,19 L6,19 L13,25 L13,31 L-8,31Z', armour),
  ];
}

export function tunic(cloth: Material): Markup {
  return plate('M-15,-17 Q0,-22 15,-16 L16,2 L12,18 L-12,18 L-16,2Z', cloth);
}

export function cuirass(cloth: Material, armour: Material): Markup {
  return [
    tunic(cloth),
    plate('M-6,-15 L15,-14 L17,-1 L8,6 L-5,3Z', armour),
    block(-13, 10, 26, 6, 'dark'),
    block(3, 9, 8, 8, 'gold'),
  ];
}

export function sleeve(cloth: Material, hand: Material = 'dark'): Markup {
  return [plate('M-6,-3 Q0,-8 5,-2 L9,8 L22,7 L22,16 L3,18Z', cloth), disc(23, 12, 5.5, hand)];
}

export function armouredArm(cloth: Material, armour: Material): Markup {
  return [sleeve(cloth), plate('M-10,2 Q-10,-10 1,-10 Q11,-9 10,3 L0,7Z', armour)];
}
