import type { DeepReadonly } from '../../ecs/component.ts';
import { entityId } from '../../ecs/entity.ts';
import { z } from '../../zod.ts';

export const CHANGE_KINDS = [
  'scrap',
  'hull',
  'maxHull',
  'module',
  'loseModule',
  'drone',
  'upgrade',
  'mendDrones',
  'wreckStation',
  'mendStations',
  'recruit',
  'weapon',
  'trait',
  'injure',
  'loseOfficer',
  'rest',
  'reputation',
  'pursuit',
  'battle',
  'boarding',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export const recruitSchema = z.strictObject({
  name: z.string(),
  class: z.string(),
  traits: z.array(z.string()),
});
export type Recruit = DeepReadonly<z.infer<typeof recruitSchema>>;

export const changeSchema = z.strictObject({
  kind: z.enum(CHANGE_KINDS),
  amount: z.int().optional(),
  /** Which module, drone, ability, weapon, trait, station, encounter or objective. */
  key: z.string().optional(),
  rarity: z.enum(['common', 'rare']).optional(),
  officer: entityId.optional(),
  recruit: recruitSchema.optional(),
});

/**
 * Something that a run can gain or suffer. Rewards, wares and events are all made of these. Whatever
 * content leaves unnamed, such as which module or which officer, is drawn when the change is settled.
 */
export type Change = DeepReadonly<z.infer<typeof changeSchema>>;
