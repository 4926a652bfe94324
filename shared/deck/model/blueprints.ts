import type { Point } from '../../core/geometry.ts';
import type { Entity } from '../../ecs/entity.ts';
import type { RoomKind } from '../plan/types.ts';
import type { BeamStyle, BlastStyle, CivKey, Pose, Recourse, ScrollerStyle } from './keys.ts';
import type { DeckScope } from './scope.ts';

// Distances are in tiles, and times in ticks.

interface Entry {
  readonly key: string;
  readonly name: string;
  readonly blurb: string;
}

/** What makes a victim take more or less from a weapon. */
export type Circumstance = 'distracted' | 'machine' | 'close' | 'inDoorway';

export interface Blast {
  readonly style: BlastStyle;
  readonly radius: number;
  /** It has left its owner's hand: it goes off without them, and hurts both sides. */
  readonly loose: boolean;
}

export interface AttackModel extends Entry {
  readonly sight: number;
  readonly range: number;
  readonly pose: Pose;
  /** From taking the pose to the hit. */
  readonly windup: number;
  /** From the start of one attack to the start of the next. */
  readonly cooldown: number;
  /** The least and the most. */
  readonly damage: readonly [number, number];
  readonly scroller: ScrollerStyle;
  /** The muzzle, from the feet of a figure that faces right. */
  readonly offset: Point;
  /** An attack is aimed at someone along a beam, or at the ground where they stood. */
  readonly delivery: { readonly beam: BeamStyle } | Blast;
  readonly burst?: number;
  /** Who is hit besides the target. */
  readonly spread?: 'cone' | 'line' | 'chain';
  readonly ignores?: readonly ('cover' | 'armour')[];
  readonly scale?: { readonly when: Circumstance; readonly by: number };
  readonly aftermath?: 'knockback' | 'ignite';
}

/** A rule that a trait switches on. */
export type Quirk =
  | 'fireproof'
  | 'unflinching'
  | 'fearless'
  | 'machine'
  | 'shielded'
  | 'quiet'
  | 'deadeye'
  | 'unhealing';

/** What a trait may multiply: walking speed, rate of fire, damage dealt, and speed of work. */
export type Knack = 'speed' | 'haste' | 'might' | 'diligence';

export type Moment = 'onAttack' | 'onKill' | 'onFall';

/** Traits, injuries and the passing effects of skills are all this. */
export interface Trait
  extends
    Entry,
    Readonly<Partial<Record<Knack, number>>>,
    Readonly<Partial<Record<Moment, (scope: DeckScope, bearer: Entity) => void>>> {
  readonly quirks?: readonly Quirk[];
  readonly isInjury?: boolean;
}

export interface Skill extends Entry {
  readonly aim: 'self' | 'ally' | 'tile';
  readonly range: number;
  readonly cooldown: number;
  /** `ally` is the user, unless the skill is aimed at one. */
  use(scope: DeckScope, aim: { readonly user: Entity; readonly ally: Entity; readonly tile: number }): void;
}

/** An officer's class, or any other kind of fighter. */
export interface FighterBlueprint extends Entry {
  readonly civ: CivKey;
  readonly weapon: AttackModel | null;
  readonly armour: number;
  /** Multiplies its weapon's damage. */
  readonly might: number;
  /** Ticks to cross a tile, or null if it is bolted down. */
  readonly pace: number | null;
  readonly recourse: Recourse;
  readonly traits?: readonly Trait[];
  readonly jobs?: readonly string[];
  /** It starts in a room of this kind, and does not leave to hunt. */
  readonly guards?: RoomKind;
  /** Only a class that an officer can have has one. */
  readonly skill?: Skill;
}

export interface JobData {
  readonly key: string;
  /** What the cursor offers. */
  readonly label: string;
  /** What the worker is said to be doing. */
  readonly word: string;
  readonly pose: Pose;
  /** Its rung on the ladder, when it is taken up unasked. */
  readonly priority: number;
  /** How far a worker looks for it. */
  readonly range: number;
  readonly ticks: number;
  /** For a need: how long it stays away once met. */
  readonly every?: number;
  /** The worker starts it over for as long as it is wanted. */
  readonly repeats?: boolean;
  /** Whether there is anything for this worker to do here. */
  wanted(scope: DeckScope, worker: Entity, site: Entity): boolean;
  /** Whether the worker would choose this site unasked. */
  appeals?(worker: Entity, site: Entity): boolean;
  finish?(scope: DeckScope, worker: Entity, site: Entity): void;
}
