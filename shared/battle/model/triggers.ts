import type { Entity } from '../../ecs/entity.ts';
import type { AbilityData } from './ability-data.ts';
import type { Use } from './effect.ts';
import type { Element } from './elements.ts';
import type { BattleEvent } from './events.ts';
import type { Outcome } from './keys.ts';
import type { BattleScope } from './scope.ts';

export type DamageCause = 'attack' | 'burn' | 'reaction' | 'quantum' | 'trait' | 'harm';

export interface Damage {
  readonly source: Entity | undefined;
  readonly target: Entity;
  readonly base: number;
  readonly element: Element | null;
  readonly cause: DamageCause;
}

/** One hit of an attack. It has no target when it is priced for a menu. */
export interface Attack {
  readonly attacker: Entity;
  readonly element: Element | null;
  readonly target?: Entity;
}

/** A hit that has dealt its damage and left its mark. */
export interface Hit {
  readonly target: Entity;
  readonly element: Element | null;
  /** What it would deal to a target with no defences. */
  readonly strength: number;
  readonly reacted: boolean;
}

/** All additions are made before all multiplications, so the order of modifiers never matters. */
export interface Modifier {
  readonly plus?: number;
  readonly times?: number;
}

export type Moment = 'turnStart' | 'turnEnd' | 'attacked' | 'destroyed' | 'friendDestroyed';

export type Reflex = (scope: BattleScope, bearer: Entity) => void;

/** The one way in which statuses, traits, modules, stations and boss conditions change the rules for their bearer. */
export interface Triggers {
  /** Changes the damage of the bearer's attacks. Like `takes`, it only answers: it must change nothing. */
  readonly deals?: (scope: BattleScope, attack: Attack) => Modifier | undefined;
  readonly takes?: (scope: BattleScope, damage: Damage) => Modifier | undefined;
  /** The percentage of the bearer's attacks that miss. */
  readonly misses?: number;
  readonly turnStart?: Reflex;
  readonly turnEnd?: Reflex;
  /** The bearer has made an attack, whether or not it landed. */
  readonly attacked?: Reflex;
  readonly destroyed?: Reflex;
  readonly friendDestroyed?: Reflex;
  /** One of the bearer's hits has landed, even one for no damage. */
  readonly landed?: (use: Use, hit: Hit) => void;
  /** The bearer has used an ability, and did not miss. */
  readonly performed?: (use: Use, ability: AbilityData) => void;
  /** An attack has landed on the bearer. */
  readonly struck?: (scope: BattleScope, bearer: Entity, attacker: Entity) => void;
}

/** A number in the rules that a trait can add to, for its bearer. */
export type Dial =
  /** Points added to its Ion's chance to stun. */
  | 'stunPercent'
  /** Turns added to each of its cooldowns. */
  | 'cooldown'
  /** Percent of charge added to the cost of its ultimate. */
  | 'ultimateCost'
  /** Percent of charge added to each of its other costs. */
  | 'cost'
  /** Above 0, its shield does not drop as its turn starts. */
  | 'keepsShield'
  /** Above 0, its reactions leave the mark in place. */
  | 'keepsMarks'
  /** Weight added to Quantum when its element is rolled. */
  | 'quantumOdds'
  /** Above 0, attacks on any one ship of its side must be aimed at it. */
  | 'guards'
  /** Percent added to the hull that an enemy starts with. */
  | 'hullPercent';

export type Listener<Event> = (scope: BattleScope, bearer: Entity, event: Event) => void;

type Listeners = { readonly [Event in BattleEvent as Event['type']]?: Listener<Event> };

/** What a ship that takes no orders, and so has no intent, is about to do. */
export interface Threat {
  readonly target: Entity;
  readonly label: string;
}

/** A rule that a character carries for a whole battle. A boss's fight condition is one. */
export interface Trait extends Triggers {
  /** Names its icon. */
  readonly key: string;
  readonly name: string;
  readonly text: string;
  readonly dials?: Readonly<Partial<Record<Dial, number>>>;
  /** Hears every event of a type, whoever it is about, while the bearer is in play. */
  readonly on?: Listeners;
  /** Ends the battle on terms of its own. It is asked even after its bearer has left play. */
  readonly decides?: (scope: BattleScope, bearer: Entity) => Outcome | undefined;
  /** A number to show beside it, such as the turns left on a fuse. */
  readonly counter?: (scope: BattleScope, bearer: Entity) => number;
  /** Shown as an intent is, with an arrow to its target. */
  readonly threat?: (scope: BattleScope, bearer: Entity) => Threat | undefined;
  /** For bots, which cannot read `text`: the damage that it will deal to a ship if the turn ends now. */
  readonly menaces?: (scope: BattleScope, bearer: Entity, victim: Entity) => number;
  /** For bots: what else it is worth to its bearer's side just now, in hull points. */
  readonly worth?: (scope: BattleScope, bearer: Entity) => number;
}

export type Reach = 'rocket' | 'drones' | 'fleet' | 'enemies' | 'everyone';

/** A trait that comes with the battle rather than with a kind of ship, and is borne by all within its reach. */
export interface Condition extends Trait {
  readonly kind: 'module' | 'station' | 'hazard' | 'objective' | 'rule';
  readonly reach: Reach;
  /** What an objective's counter counts. */
  readonly counts?: string;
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
