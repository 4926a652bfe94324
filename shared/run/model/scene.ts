import { BLOWS, BOARDING_OBJECTIVES, STATIONS } from '../../deck/model/keys.ts';
import type { DeepReadonly } from '../../ecs/component.ts';
import { z } from '../../zod.ts';
import { changeSchema } from './change.ts';

const keys = z.array(z.string());

export const REWARD_KINDS = ['module', 'rare', 'upgrade', 'drone', 'crew'] as const;
export type RewardKind = (typeof REWARD_KINDS)[number];

export const ENDINGS = ['won', 'destroyed', 'deserted', 'abandoned'] as const;
/** `deserted`: no officer is left. */
export type Ending = (typeof ENDINGS)[number];

/** An enemy deck, as it is shown before the officers go in. */
const raidSchema = z.strictObject({
  /** What to call the ship. */
  name: z.string(),
  mission: z.enum(BOARDING_OBJECTIVES),
  garrison: keys,
  reserves: keys,
  blow: z.enum(BLOWS).nullable(),
  prize: changeSchema,
  /** The full hull that the Rocket gains from the ship's armour, if the boarding is won. */
  plating: z.int().nonnegative().default(0),
});
export type Raid = DeepReadonly<z.infer<typeof raidSchema>>;

export const sceneSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('sector') }),
  z.strictObject({
    kind: z.literal('battle'),
    encounter: z.string(),
    stakes: z.enum(['battle', 'elite', 'boss', 'ambush']),
    hazard: z.string().nullable(),
    reward: z.enum(REWARD_KINDS).nullable(),
    hasBeenBoarded: z.boolean(),
  }),
  z.strictObject({ kind: z.literal('defence'), station: z.enum(STATIONS), raiders: keys }),
  z.strictObject({ kind: z.literal('boarding'), raid: raidSchema }),
  /** `ship` is the crippled capital ship's key, or null for a derelict. */
  z.strictObject({ kind: z.literal('hulk'), raid: raidSchema, ship: z.string().nullable() }),
  z.strictObject({ kind: z.literal('surrender'), ships: keys }),
  z.strictObject({
    kind: z.literal('reward'),
    title: z.string(),
    offers: z.array(changeSchema),
    /** The scrap that the victory has already paid. */
    salvage: z.int(),
  }),
  z.strictObject({ kind: z.literal('refit'), module: z.string() }),
  z.strictObject({ kind: z.literal('event'), event: z.string() }),
  z.strictObject({ kind: z.literal('shop'), wares: z.array(changeSchema) }),
  z.strictObject({
    kind: z.literal('dock'),
    upgrades: z.array(changeSchema),
    volunteer: changeSchema.nullable(),
  }),
  /** Tells what has just happened. `event` names the picture, if it came of an event. */
  z.strictObject({
    kind: z.literal('tidings'),
    title: z.string(),
    story: z.string(),
    event: z.string().nullable(),
    changes: z.array(z.strictObject({ change: changeSchema, title: z.string(), text: z.string() })),
  }),
  z.strictObject({ kind: z.literal('ending'), ending: z.enum(ENDINGS) }),
]);

/** Something that the run has to get through before it is back on the map. */
export type Scene = DeepReadonly<z.infer<typeof sceneSchema>>;
export type SceneOf<Kind extends Scene['kind']> = Extract<Scene, { kind: Kind }>;

export function battleScene(
  encounter: string,
  stakes: SceneOf<'battle'>['stakes'],
  { hazard = null, reward = null }: Partial<Pick<SceneOf<'battle'>, 'hazard' | 'reward'>> = {},
): SceneOf<'battle'> {
  return { kind: 'battle', encounter, stakes, hazard, reward, hasBeenBoarded: false };
}
