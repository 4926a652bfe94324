import { FULL_HEALTH } from '../../deck/model/components.ts';
import { BOARDING_OBJECTIVES, STATIONS } from '../../deck/model/keys.ts';
import { defineComponent, type ComponentType } from '../../ecs/component.ts';
import { entityId } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import { z } from '../../zod.ts';
import { recruitSchema } from './change.ts';
import { REWARD_KINDS, sceneSchema } from './scene.ts';

export const MOST_MODULES = 6;
export const MOST_DRONES = 5;
export const MOST_OFFICERS = 4;

export const NODE_KINDS = ['start', 'battle', 'elite', 'derelict', 'event', 'shop', 'dock', 'boss'] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

const count = z.int().nonnegative();
const keys = z.array(z.string()).default([]);
const tallies = z.record(z.string(), count).default({});
const key = z.string().nullable().default(null);

// On the root.

export const Voyage = defineComponent('Voyage', {
  /** Tells this run from every other, so that the profile is credited with it only once. */
  id: z.string(),
  seed: z.string(),
  level: z.string(),
  sector: count.default(0),
  at: entityId.nullable().default(null),
  /** What is at the node is still to be met, because an ambush comes first. */
  isArriving: z.boolean().default(false),
  /** How many steps behind the pirate fleet is. At 0 it pounces on the next jump. */
  lead: count.default(0),
  scrap: count,
  /** With the salvagers. */
  reputation: z.int().default(0),
  /** How often each stream of luck has been drawn on. */
  draws: tallies,
});

export const Rocket = defineComponent('Rocket', {
  key: z.string(),
  hull: count,
  maxHull: count,
  modules: keys,
  wrecked: z.array(z.enum(STATIONS)).default([]),
});

/** The first scene is the one on show. With none, the run is on its map. */
export const Agenda = defineComponent('Agenda', { scenes: z.array(sceneSchema).default([]) });

export const Chronicle = defineComponent('Chronicle', {
  /** Counts by `Deed`. */
  deeds: tallies,
  /** The hull that the Rocket has lost, by the name of what did it. */
  damage: tallies,
  /** The same, for the latest battle alone. */
  lastDamage: tallies,
  lastPlace: key,
  /** Codex entries, as `kind:key`. */
  met: keys,
  fallen: keys,
});

/** The latest thing that a drone or an officer has said. */
export const Remark = defineComponent('Remark', { speaker: entityId, line: z.string() });

// On entities of their own.

export const Drone = defineComponent('Drone', { key: z.string(), hull: count, upgrades: keys });

export const Officer = defineComponent('Officer', {
  ...recruitSchema.shape,
  /** With none, that of the class. */
  weapon: key,
  health: count.default(FULL_HEALTH),
  injury: key,
  /** How many more battles the injury lasts. */
  convalescence: count.default(0),
  station: z.enum(STATIONS).nullable().default(null),
});

export const MapNode = defineComponent('MapNode', {
  kind: z.enum(NODE_KINDS),
  column: count,
  /** Where it lies across the map, in percent from the top. */
  lane: count,
  next: z.array(entityId).default([]),
  visited: z.boolean().default(false),
  encounter: key,
  hazard: key,
  mission: z.enum(BOARDING_OBJECTIVES).nullable().default(null),
  reward: z.enum(REWARD_KINDS).nullable().default(null),
});

export const RUN_COMPONENTS: readonly ComponentType[] = [
  Voyage,
  Rocket,
  Agenda,
  Chronicle,
  Remark,
  Drone,
  Officer,
  MapNode,
];

export const DRONES = defineQuery(Drone);
export const OFFICERS = defineQuery(Officer);
export const NODES = defineQuery(MapNode);
