import type { Point } from '../../core/geometry.ts';
import type { EntityId } from '../../ecs/entity.ts';
import type { DeckCommand, OrderRequest } from '../model/commands.ts';
import type {
  BlastStyle,
  CivKey,
  DeckOutcome,
  MissionKey,
  Pose,
  RoomHazard,
  StanceKey,
  StationKey,
} from '../model/keys.ts';
import type { DoorState } from '../plan/types.ts';

// Positions are in tiles, and a whole number is the middle of a tile. Times are in ticks.

export interface UnitView extends Point {
  readonly id: EntityId;
  /** The key of its class or kind, and of its art. */
  readonly kind: string;
  readonly name: string;
  readonly civ: CivKey;
  readonly side: 'friend' | 'foe' | 'neutral';
  readonly weapon: string | null;
  /** Where it was a tick ago. */
  readonly previous: Point;
  /** The tile that it stands on or is stepping onto. */
  readonly tile: Point;
  /** Of length 1. */
  readonly facing: Point;
  readonly pose: Pose;
  readonly poseSince: number;
  readonly health: number;
  /** What controls it, in a plain word: Fleeing, Holding, Asleep. */
  readonly activity: string;
  /** Whom it attacks, or the site of its job. A sleeper is drawn on that site's bunk. */
  readonly target: EntityId | null;
  /** Keys of its traits, including injuries and what a skill has lent it. */
  readonly traits: readonly string[];
}

export interface OrderView {
  readonly type: OrderRequest['type'];
  readonly to: Point;
  /** The tiles on the way, from where the order before it ends. */
  readonly route: readonly Point[];
}

export interface SkillView {
  readonly key: string;
  readonly name: string;
  readonly blurb: string;
  readonly aim: 'self' | 'ally' | 'tile';
  readonly range: number;
  readonly cooldown: number;
  readonly readyIn: number;
}

export interface OfficerView {
  readonly unit: UnitView;
  readonly downed: boolean;
  readonly holding: boolean;
  readonly standingGround: boolean;
  readonly stance: StanceKey;
  readonly range: number;
  readonly orders: readonly OrderView[];
  readonly skill: SkillView;
  /** Whether leaving now would bring this officer home. */
  readonly safe: boolean;
}

/** Somewhere that a job is done: a prop, a door, a fire or a downed officer. */
export interface SiteView extends Point {
  readonly id: EntityId;
  /** Its index among the plan's props. */
  readonly prop: number | null;
  /** The job that an officer could do here. */
  readonly job: string | null;
  /** From 0 to 1. */
  readonly progress: number;
  readonly role: 'objective' | 'prize' | null;
  /** Opened, emptied or mined. */
  readonly spent: boolean;
}

export interface DoorView extends Point {
  readonly id: EntityId;
  readonly state: DoorState;
}

export interface RoomView {
  readonly sight: 'unexplored' | 'explored' | 'inSight';
  /** How many in it are out of sight, or null if it is too far off to tell. */
  readonly lifeSigns: number | null;
  readonly hazard: RoomHazard | null;
}

/** An area that is about to be hit. A grenade flies to it from `from`. */
export interface TelegraphView extends Point {
  readonly id: EntityId;
  readonly style: BlastStyle;
  readonly radius: number;
  readonly from: Point;
  readonly since: number;
  readonly lands: number;
  /** Whether it can hurt an officer. */
  readonly dangerous: boolean;
}

export interface StationView extends Point {
  readonly key: StationKey;
  /** From 100 down to 0, when it is wrecked. */
  readonly integrity: number;
  readonly staffed: boolean;
}

export interface ObjectiveView {
  readonly mission: MissionKey;
  readonly title: string;
  readonly state: 'open' | 'done' | 'failed';
  readonly done: number;
  readonly total: number;
  /** Where to go next. They show through the fog. */
  readonly markers: readonly Point[];
  readonly prize: 'none' | 'waiting' | 'taken';
}

export interface AlarmView {
  /** Waves of reinforcements so far. */
  readonly level: number;
  readonly left: number;
  readonly full: number;
}

/** All that the player may know, as plain data. */
export interface DeckView {
  readonly tick: number;
  readonly outcome: DeckOutcome | null;
  readonly autopilot: boolean;
  readonly dark: boolean;
  /** Until the fight ends by itself. */
  readonly timeLeft: number | null;
  /** Why the squad cannot leave now, or null if it can. */
  readonly cannotLeave: string | null;
  readonly objective: ObjectiveView;
  readonly alarm: AlarmView | null;
  /** Everyone in sight, in order of id. */
  readonly units: readonly UnitView[];
  /** In the order of the setup's squad. */
  readonly squad: readonly OfficerView[];
  /** In the plan's order. */
  readonly rooms: readonly RoomView[];
  /** In the plan's order. */
  readonly doors: readonly DoorView[];
  readonly sites: readonly SiteView[];
  readonly stations: readonly StationView[];
  readonly fires: readonly Point[];
  readonly telegraphs: readonly TelegraphView[];
}

/** What a right-click would do: the label for the cursor, and the command to send or why there is none. */
export type ClickView =
  /** `covered` is for a move to a tile that has cover from the nearest foe in sight. */
  | { readonly label: string; readonly command: DeckCommand; readonly covered: boolean }
  | { readonly label: string; readonly command: null };
