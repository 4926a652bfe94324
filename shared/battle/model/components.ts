import { defineComponent, defineTag, type ComponentType } from '../../ecs/component.ts';
import { entityId } from '../../ecs/entity.ts';
import { z } from '../../zod.ts';
import { ELEMENT_KEYS, STABLE_ELEMENTS } from './elements.ts';
import { OUTCOMES, QUANTUM_KEYS, ROLES, STATUS_KEYS, TEAMS } from './keys.ts';

const ABILITIES_PER_TURN = 3;
export const FULL_CHARGE = 100;

const count = z.int().nonnegative();
const team = z.enum(TEAMS);
const someone = entityId.nullable().default(null);
const keys = z.array(z.string()).default([]);
const counts = z.record(z.string(), z.number()).default({});
const stableElement = z.enum(STABLE_ELEMENTS).nullable().default(null);

// The combat root and its controllers.

export const CombatRoot = defineComponent('CombatRoot', {
  round: count.default(0),
  team: team.default('player'),
  /** A turn is opened, acted in and closed. Controllers ask for the close; only the root changes teams. */
  phase: z.enum(['deploying', 'opening', 'acting', 'closing', 'over']).default('deploying'),
  outcome: z.enum(OUTCOMES).nullable().default(null),
  /** How many of the enemy's ships fit on the field. */
  places: count.default(0),
  lastQuantum: z.enum(QUANTUM_KEYS).nullable().default(null),
});

/** The one character whose action is in progress. */
export const Principal = defineComponent('Principal', { holder: someone });

/** The battle waits for something outside it, such as a fight on deck. */
export const Interruption = defineComponent('Interruption', {
  reason: z.string(),
  /** The station that boarders have come for. */
  station: z.string().nullable().default(null),
});

/** The keys of the conditions that this battle is fought under, and the stations that a pod could raid. */
export const Terms = defineComponent('Terms', { conditions: keys, stations: keys });

export const Ledger = defineComponent('Ledger', { damage: counts, reactions: count.default(0) });

export const Controller = defineComponent('Controller', {
  performed: count.default(0),
  limit: count.default(ABILITIES_PER_TURN),
});
export const PlayerController = defineTag('PlayerController');
/** `planned` counts the intents made this round, so that one that is lost is not made up for. */
export const AiController = defineComponent('AiController', { planned: count.default(0) });

// Characters.

export const Character = defineComponent('Character', {
  key: z.string(),
  /** Tells apart the ships of one kind: 1 for the first. */
  ordinal: count,
  /** The team that it came with. Its statuses and cooldowns keep that team's time, even while it is hacked. */
  home: team,
  element: stableElement,
  lastActed: count.default(0),
  /** The rolls that it has made this round. */
  rolls: count.default(0),
});
export const CharacterRole = defineComponent('CharacterRole', { role: z.enum(ROLES) });
export const Team = defineComponent('Team', { team });
export const Hull = defineComponent('Hull', { points: count, max: count, shield: count.default(0) });
export const Banks = defineComponent('Banks', {
  charge: count.max(FULL_CHARGE),
  /** Rolled as each round starts, for the weapons that fire in a random element. */
  element: z.enum(ELEMENT_KEYS).nullable().default(null),
});
export const Statuses = defineComponent('Statuses', {
  list: z.array(z.strictObject({ key: z.enum(STATUS_KEYS), turns: count })).default([]),
});
export const Spent = defineTag('Spent');
/** The ship that a turret was told to fire at. */
export const Quarry = defineComponent('Quarry', { target: entityId });

/** The conditions that reach it. */
export const Fitted = defineComponent('Fitted', { conditions: keys });
/** One of its traits concerns more than its bearer. */
export const Attentive = defineTag('Attentive');
export const Memory = defineComponent('Memory', { counts });
/** The keys of its abilities that are upgraded. */
export const Upgrades = defineComponent('Upgrades', { abilities: keys });
/** A pod on its way to one of the Rocket's stations. */
export const Boarding = defineComponent('Boarding', { station: z.string(), turns: count, launched: count });
/** A beaten capital ship, and the element of the last blow. */
export const Crippled = defineComponent('Crippled', { element: z.enum(ELEMENT_KEYS).nullable() });
export const Surrendered = defineTag('Surrendered');

// Where a character is. One with none of these three has left the battle.

/** `berth` is its spot among its side's small ships. Flagships and turrets have spots of their own. */
export const InPlay = defineComponent('InPlay', { berth: count.nullable() });
export const InHangar = defineTag('InHangar');
export const Waiting = defineTag('Waiting');
/** It has just entered play, and has yet to be given its abilities. */
export const Unequipped = defineTag('Unequipped');

// Abilities.

/** What changes about an ability. `key` names its blueprint, the `AbilityData`. */
export const Ability = defineComponent('Ability', {
  key: z.string(),
  cooldown: count.default(0),
  usesLeft: count.nullable(),
});

/** On the ability in progress. It is there for exactly as long as its character holds the `Principal`. */
export const Action = defineComponent('Action', {
  stage: z.enum(['choosing', 'chosen', 'cancelled', 'performing']),
  target: someone,
  element: stableElement,
});

// The enemy's AI.

/** On a character whose abilities have been asked for their scores. */
export const Deliberating = defineComponent('Deliberating', { order: count, isSecondThought: z.boolean() });
export const AiAbilitySelectionQuery = defineTag('AiAbilitySelectionQuery');
export const AiAbilitySelection = defineComponent('AiAbilitySelection', {
  score: z.number(),
  target: someone,
});
/** What a character will do on its turn. With no ability, it passes. */
export const Intent = defineComponent('Intent', { order: count, ability: someone, target: someone });

export const BATTLE_COMPONENTS: readonly ComponentType[] = [
  CombatRoot,
  Principal,
  Interruption,
  Terms,
  Ledger,
  Controller,
  PlayerController,
  AiController,
  Character,
  CharacterRole,
  Team,
  Hull,
  Banks,
  Statuses,
  Spent,
  Quarry,
  Fitted,
  Attentive,
  Memory,
  Upgrades,
  Boarding,
  Crippled,
  Surrendered,
  InPlay,
  InHangar,
  Waiting,
  Unequipped,
  Ability,
  Action,
  Deliberating,
  AiAbilitySelectionQuery,
  AiAbilitySelection,
  Intent,
];
