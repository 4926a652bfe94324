import type { Entity } from '../../ecs/entity.ts';
import type { Element } from './elements.ts';
import type { BattleScope } from './scope.ts';

export type DamageCause = 'attack' | 'burn' | 'reaction' | 'quantum' | 'trait' | 'harm';

export interface Damage {
  readonly source: Entity | undefined;
  readonly target: Entity;
  readonly base: number;
  readonly element: Element | null;
  readonly cause: DamageCause;
}

/** All additions are made before all multiplications, so the order of modifiers never matters. */
export interface Modifier {
  readonly plus?: number;
  readonly times?: number;
}

export type Moment = 'turnStart' | 'turnEnd' | 'attacked' | 'destroyed' | 'friendDestroyed';

/** The one way in which statuses, traits and boss conditions change the rules for their bearer. */
export interface Triggers {
  /** Changes the damage of the bearer's attacks. */
  readonly deals?: Modifier;
  readonly takes?: (scope: BattleScope, damage: Damage) => Modifier | undefined;
  /** The percentage of the bearer's attacks that miss. */
  readonly misses?: number;
  readonly turnStart?: Reflex;
  readonly turnEnd?: Reflex;
  /** The bearer has made an attack, whether or not it landed. */
  readonly attacked?: Reflex;
  readonly destroyed?: Reflex;
  readonly friendDestroyed?: Reflex;
  /** An attack has landed on the bearer. */
  readonly struck?: (scope: BattleScope, bearer: Entity, attacker: Entity) => void;
}

export type Reflex = (scope: BattleScope, bearer: Entity) => void;

/** A rule that a character always carries. A boss's fight condition is one. */
export interface Trait extends Triggers {
  /** Names its icon. */
  readonly key: string;
  readonly name: string;
  readonly text: string;
}

export interface StatusData extends Triggers {
  readonly name: string;
  readonly text: string;
  /** A cleanse removes an ailment, and a Siphon takes a buff. Neither touches a state. */
  readonly nature: 'ailment' | 'buff' | 'state';
  /** How many of its bearer's turns it lasts. With none, it stays until something removes it. */
  readonly turns?: number;
  /** What it is worth to its bearer, in hull points. */
  readonly worth: number;
  /** It takes the bearer's action away, so the Hardened are immune, and so is a ship that bears another such. */
  readonly seizes?: true;
  readonly gained?: Reflex;
  readonly ended?: Reflex;
}
