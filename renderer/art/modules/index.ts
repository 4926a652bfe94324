import type { Drawing } from '../drawing.ts';
import { burn } from './burn.ts';
import { charge } from './charge.ts';
import { control } from './control.ts';
import { drones } from './drones.ts';
import { ordnance } from './ordnance.ts';
import { quantum } from './quantum.ts';
import { reactions } from './reactions.ts';
import { shields } from './shields.ts';

/** By the module's key. */
export const moduleArt: Record<string, Drawing> = {
  ...burn,
  ...control,
  ...reactions,
  ...charge,
  ...shields,
  ...drones,
  ...quantum,
  ...ordnance,
};
