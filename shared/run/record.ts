import { z } from '../zod.ts';
import { Chronicle, Drone, DRONES, Rocket, Voyage } from './model/components.ts';
import { ENDINGS } from './model/scene.ts';
import { currentScene, type RunScope } from './model/scope.ts';

const count = z.int().nonnegative();
const keys = z.array(z.string());
const culprits = z.array(z.object({ name: z.string(), hull: count }));

export const runRecordSchema = z.object({
  id: z.string(),
  seed: z.string(),
  level: z.string(),
  ending: z.enum(ENDINGS),
  /** From 0. */
  sector: count,
  /** The fight that came last. */
  place: z.string().nullable(),
  rocket: z.string(),
  hull: count,
  drones: keys,
  modules: keys,
  fallen: keys,
  reputation: z.int(),
  deeds: z.record(z.string(), count),
  /** What hurt the Rocket, worst first: over the whole run, and in its last battle. */
  damage: culprits,
  lastDamage: culprits,
});

/** A finished run, as its last screen and the history tell it. */
export type RunRecord = z.infer<typeof runRecordSchema>;

function worstFirst(damage: Readonly<Record<string, number>>): RunRecord['damage'] {
  const entries = Object.entries(damage).map(([name, hull]) => ({ name, hull }));
  return entries.sort((a, b) => b.hull - a.hull || (a.name < b.name ? -1 : 1));
}

/** Nothing, until the run is over. */
export function recordOf(scope: RunScope): RunRecord | undefined {
  const scene = currentScene(scope);
  if (scene?.kind !== 'ending') return undefined;
  const { id, seed, level, sector, reputation } = scope.root.get(Voyage);
  const { key, hull, modules } = scope.root.get(Rocket);
  const { deeds, damage, lastDamage, lastPlace, fallen } = scope.root.get(Chronicle);
  return {
    id,
    seed,
    level,
    ending: scene.ending,
    sector,
    place: lastPlace,
    rocket: key,
    hull,
    drones: scope.world.select(DRONES).map((entity) => entity.get(Drone).key),
    modules: [...modules],
    fallen: [...fallen],
    reputation,
    deeds: { ...deeds },
    damage: worstFirst(damage),
    lastDamage: worstFirst(lastDamage),
  };
}
