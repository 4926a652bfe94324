import { defineComponent, defineTag, type ComponentType, type Tag } from '../../ecs/component.ts';
import { entityId } from '../../ecs/entity.ts';
import { z } from '../../zod.ts';
import { DOOR_STATES } from '../plan/types.ts';
import { Busy } from './busy.ts';
import {
  MISSIONS,
  OTHER_CIVS,
  OUTCOMES,
  POSES,
  RECOURSES,
  ROOM_HAZARDS,
  STANCES,
  STATIONS,
  type CivKey,
} from './keys.ts';

export const FULL_HEALTH = 100;

const count = z.int().nonnegative();
/** An index into the plan, in reading order. */
const tile = count;
const tick = count.default(0);
const someone = entityId.nullable().default(null);
const no = z.boolean().default(false);

// The root.

export const DeckRoot = defineComponent('DeckRoot', {
  tick,
  mission: z.enum(MISSIONS),
  outcome: z.enum(OUTCOMES).nullable().default(null),
  deadline: count.nullable().default(null),
  autopilot: no,
  dark: no,
});
export const Dice = defineComponent('Dice', { salt: z.int(), rolls: count.default(0) });
export const Objective = defineComponent('Objective', {
  state: z.enum(['open', 'done', 'failed']).default('open'),
  /** How many goals there were at the start. */
  total: count.default(0),
  prize: z.enum(['none', 'waiting', 'taken']).default('none'),
});
/** Below zero, a civ is hostile. */
export const Reputation = defineComponent('Reputation', {
  pirates: z.number().default(-1),
  salvagers: z.number().default(0),
  security: z.number().default(-1),
});
export const Salvage = defineComponent('Salvage', {
  aboard: count.default(0),
  killed: count.default(0),
  provoked: no,
});
/** Both are by room. */
export const Chart = defineComponent('Chart', {
  explored: z.array(z.boolean()),
  hazards: z.array(z.enum(ROOM_HAZARDS).nullable()),
});
export const Alarm = defineComponent('Alarm', {
  level: count.default(0),
  due: count,
  full: count,
  /** Where reinforcements come aboard, and the kinds that they are drawn from. */
  hatch: tile,
  reserves: z.array(z.string()),
});

/** The size of a melee, and whom the officers' side is up against. */
export const Muster = defineComponent('Muster', { fighters: count, civs: z.array(z.enum(OTHER_CIVS)) });

export const Scheduled = defineComponent('Scheduled', {
  tick: count,
  proc: z.string(),
  data: z.record(z.string(), z.union([z.number(), z.string()])),
});

// Who someone is.

export const CIVS: Readonly<Record<CivKey, Tag>> = {
  officers: defineTag('Officers'),
  pirates: defineTag('Pirates'),
  salvagers: defineTag('Salvagers'),
  security: defineTag('Security'),
};
/** Overrides what the reputation of its civ says. */
export const Stance = defineComponent('Stance', { stance: z.enum(STANCES) });
export const Fighter = defineComponent('Fighter', {
  kind: z.string(),
  name: z.string(),
  traits: z.array(z.string()),
});
/** One of the squad: it takes orders, has a skill, and is downed rather than killed. */
export const Officer = defineComponent('Officer', { skillReadyAt: tick, hasFallen: no });
export const Downed = defineTag('Downed');

/** A step reserves `tile` as it starts, so a position at any tick follows from these fields alone. */
export const Body = defineComponent('Body', {
  tile,
  from: tile,
  left: tick,
  arrives: tick,
  /** It is trading places with someone, and so keeps to one side. */
  passing: no,
  /** It looks the way from its own tile to this one. */
  facing: tile,
  pose: z.enum(POSES).default('idle'),
  poseSince: tick,
});
export const Walker = defineComponent('Walker', {
  /** Ticks to cross a tile. */
  pace: count,
  /** The next step is the last item. */
  route: z.array(tile).default([]),
  goal: tile.default(0),
  waited: count.default(0),
});
/** It walks nowhere of its own accord. */
export const Anchored = defineComponent('Anchored', { tile });
export const StandingGround = defineTag('StandingGround');

// Machines.

export const Aggressor = defineComponent('Aggressor', {
  weapon: z.string(),
  might: z.number().default(1),
  state: z.enum(['look', 'approach', 'cooldown', 'do-attack', 'wait-attack']).default('look'),
  target: someone,
  /** A target that it was given, and keeps whatever else it sees. */
  ordered: someone,
  seenAt: tick,
  readyAt: tick,
  attackEnds: tick,
  /** Having given up on a target that it could not reach, it looks for none until then. */
  sulkEnds: tick,
});
export const Vulnerable = defineComponent('Vulnerable', {
  health: count.max(FULL_HEALTH).default(FULL_HEALTH),
  /** The share of each hit that it ignores. */
  armour: z.number().min(0).max(1).default(0),
  recourse: z.enum(RECOURSES).default('none'),
  escapes: count.default(0),
  /** While it flees, heals or ports: when that ends. */
  escapeEnds: count.nullable().default(null),
  hurtAt: tick,
  /** Where the last hit came from. */
  threat: tile.nullable().default(null),
  /** It has been hit and has yet to react. */
  struck: no,
  flinchEnds: tick,
  steadyUntil: tick,
});
export const Worker = defineComponent('Worker', {
  /** The jobs that it takes up unasked. */
  jobs: z.array(z.string()).default([]),
  task: z.strictObject({ job: z.string(), site: entityId }).nullable().default(null),
  /** A job that it was given. It outlasts interruptions. */
  assignment: z.strictObject({ job: z.string(), site: entityId, priority: count }).nullable().default(null),
  /** The station that it mans. */
  post: someone,
  /** The tick at which each need returns. */
  due: z.record(z.string(), count).default({}),
});
export const Hunter = defineComponent('Hunter', { alerted: no, roams: z.boolean().default(true) });
export const Follower = defineTag('Follower');

const begun = no;
const order = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), tile }),
  z.strictObject({ type: z.literal('attack'), target: entityId, begun }),
  z.strictObject({ type: z.literal('use'), site: entityId, job: z.string(), begun }),
]);
export type Order = z.output<typeof order>;
export const Orders = defineComponent('Orders', { queue: z.array(order).default([]) });

// Things.

export const Site = defineComponent('Site', {
  tile,
  jobs: z.array(z.string()),
  prop: count.nullable().default(null),
  /** The job that `progress`, in ticks of work, belongs to. */
  job: z.string().nullable().default(null),
  progress: z.number().default(0),
  spent: no,
});
export const Door = defineComponent('Door', { state: z.enum(DOOR_STATES) });
/** It spreads only while it has `vigour`, and what it lights has one less. */
export const Fire = defineComponent('Fire', { until: count, vigour: count });
export const Station = defineComponent('Station', {
  key: z.enum(STATIONS),
  integrity: count.max(FULL_HEALTH).default(FULL_HEALTH),
});
/** The objective is met when nothing has this any more. */
export const Goal = defineTag('Goal');
export const Prize = defineTag('Prize');
/** The station that raiders have come for. */
export const Besieged = defineTag('Besieged');

export const DECK_COMPONENTS: readonly ComponentType[] = [
  DeckRoot,
  Dice,
  Objective,
  Reputation,
  Salvage,
  Chart,
  Alarm,
  Muster,
  Scheduled,
  ...Object.values(CIVS),
  Stance,
  Fighter,
  Officer,
  Downed,
  Body,
  Walker,
  Anchored,
  StandingGround,
  Busy,
  Aggressor,
  Vulnerable,
  Worker,
  Hunter,
  Follower,
  Orders,
  Site,
  Door,
  Fire,
  Station,
  Goal,
  Prize,
  Besieged,
];
