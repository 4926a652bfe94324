import type { Tag } from '../../ecs/component.ts';
import type { Entity } from '../../ecs/entity.ts';
import type { Effect } from './effect.ts';
import type { RoleKey } from './keys.ts';
import type { BattleScope } from './scope.ts';

/** Each kind of character has a component type of its own, and that type is its id. */
export type CharacterId = Tag;

export type AbilityUsability =
  | { readonly kind: 'All' }
  | { readonly kind: 'Unique'; readonly character: CharacterId }
  | { readonly kind: 'Role'; readonly role: RoleKey };

export const AbilityUsability = {
  All: { kind: 'All' } satisfies AbilityUsability,
  Unique: (character: CharacterId): AbilityUsability => ({ kind: 'Unique', character }),
  Role: (role: RoleKey): AbilityUsability => ({ kind: 'Role', role }),
} as const;

/** Whom an ability is used on. `none` opens no selection and acts on its user. */
export type TargetRule =
  | 'none'
  | 'foe'
  | 'allFoes'
  | 'friend'
  | 'otherFriend'
  | 'allFriends'
  | 'anyone'
  | 'hangar';

/** How an ability travels from its user to its target. The stage has an animation for each. */
export type Motion = 'beam' | 'shots' | 'missiles' | 'wave' | 'ram' | 'stream' | 'pulse' | 'nova';

/** An ability as content writes it. */
export interface AbilitySpec {
  readonly name: string;
  readonly target: TargetRule;
  readonly motion: Motion;
  /** Applied to each target, in order. */
  readonly effects: readonly Effect[];
  /** Applied once to the user, afterwards. */
  readonly selfEffects?: readonly Effect[];
  /** The percentage of the banks that it takes. */
  readonly cost?: number;
  /** It can be used once in this many turns. */
  readonly cooldown?: number;
  /** How often it can be used in one battle. */
  readonly uses?: number;
  /** The submenu that it is listed under. */
  readonly menu?: string;
  /** Gives the reason if it cannot be used just now. */
  readonly refuse?: (scope: BattleScope, actor: Entity) => string | undefined;
  /** What an upgrade changes. */
  readonly upgrade?: Partial<AbilitySpec>;
  /** A term of its own for the AI's score, in hull points. It counts only when the effects do some good. */
  readonly appeal?: (scope: BattleScope, actor: Entity) => number;
}

/** An ability's blueprint. */
export interface AbilityData extends AbilitySpec {
  /** Names it in saves, so it must never change. */
  readonly key: string;
  /** It can miss, be turned, and uses up what strengthens the next attack. */
  readonly isAttack: boolean;
  /** The player picks an element as well as a target. */
  readonly takesElement: boolean;
  readonly upgraded: AbilityData | undefined;
}

export interface AbilityGroup {
  readonly usability: AbilityUsability;
  readonly abilities: readonly AbilityData[];
  /** A menu lists it ahead of the character's own abilities, rather than after them. */
  readonly leads?: true;
}

function toData(key: string, { upgrade, ...spec }: AbilitySpec): AbilityData {
  return {
    ...spec,
    key,
    isAttack: spec.effects.some((effect) => effect.kind === 'attack'),
    takesElement: spec.effects.some((effect) => effect.kind === 'imbine'),
    upgraded: upgrade && toData(`${key}+`, { ...spec, name: `${spec.name}+`, ...upgrade }),
  };
}

export function defineAbilities(
  groupKey: string,
  usability: AbilityUsability,
  specs: Readonly<Record<string, AbilitySpec>>,
): AbilityGroup {
  const abilities = Object.entries(specs).map(([key, spec]) => toData(`${groupKey}.${key}`, spec));
  return { usability, abilities };
}
