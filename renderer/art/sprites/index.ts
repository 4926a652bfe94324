import type { Drawing } from '../drawing.ts';
import { PALETTE } from '../palette.ts';
import { bolt } from './bolt.ts';
import { debris, missile } from './hardware.ts';
import { beam, bubble, flame, glow, ring, spark } from './light.ts';
import { fireball, smoke } from './puffs.ts';

/** The Canvas renderer cannot tint, so each shape of light is baked in every colour. */
const coloured = Object.entries({ glow, flame, beam, ring, spark, bolt, bubble }).flatMap(([shape, draw]) =>
  Object.entries(PALETTE).map(([name, colour]) => [`${shape}-${name}`, draw(colour)] as const),
);

export const sprites: Record<string, Drawing> = {
  ...Object.fromEntries(coloured),
  ...Object.fromEntries(debris.map((shard, index) => [`debris-${index}`, shard])),
  fireball,
  smoke,
  missile,
};
