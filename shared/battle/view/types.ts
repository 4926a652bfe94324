import type { EntityId } from '../../ecs/entity.ts';
import type { EffectKind, Figure } from '../model/effect.ts';
import type { Element, StableElement } from '../model/elements.ts';
import type { Next, Outcome, RoleKey, StatusKey, TeamKey } from '../model/keys.ts';
import type { Condition } from '../model/triggers.ts';

// A battle as plain data. The screen draws this, and works nothing out for itself.

export interface AbilityInfo {
  readonly name: string;
  readonly text: string;
  readonly kind: EffectKind;
  readonly figure: Figure | null;
  readonly isArea: boolean;
  readonly isUltimate: boolean;
  readonly cost: number;
  readonly cooldown: number;
  readonly menu: string | null;
}

export interface TargetView {
  readonly id: EntityId;
  readonly refusal: string | null;
}

export interface AbilityView extends AbilityInfo {
  readonly id: EntityId;
  readonly turnsToWait: number;
  readonly usesLeft: number | null;
  readonly refusal: string | null;
  readonly takesElement: boolean;
  /** Those that its selection shows, or nothing if it opens none. */
  readonly targets: readonly TargetView[] | null;
}

export interface TraitView {
  readonly key: string;
  readonly name: string;
  readonly text: string;
  readonly counter: number | null;
  readonly threat: { readonly target: EntityId; readonly label: string } | null;
}

export interface ConditionView extends TraitView {
  readonly kind: Condition['kind'];
  readonly counts: string | null;
}

export interface CharacterView {
  readonly id: EntityId;
  readonly key: string;
  readonly name: string;
  readonly blurb: string;
  readonly role: RoleKey;
  readonly team: TeamKey;
  readonly home: TeamKey;
  readonly place: 'field' | 'hangar' | 'waiting' | 'gone';
  readonly size: 'flagship' | 'small' | 'turret' | 'ward';
  readonly berth: number | null;
  /** It is gone from the battle, but its hulk still lies where it was beaten. */
  readonly isCrippled: boolean;
  readonly hull: number;
  readonly maxHull: number;
  readonly shield: number;
  /** The hull that it stands to lose if the turn ends now, and no chance comes off. */
  readonly endangered: number;
  readonly element: StableElement | null;
  readonly banks: { readonly charge: number; readonly element: Element | null } | null;
  readonly statuses: readonly { readonly key: StatusKey; readonly turns: number }[];
  readonly traits: readonly TraitView[];
  readonly preference: string | null;
  /** Why it cannot act, if it cannot. */
  readonly refusal: string | null;
  /** All that it can do, for reading about. */
  readonly kit: readonly AbilityInfo[];
  /** What the player can command it to do. */
  readonly abilities: readonly AbilityView[];
}

/** What one target gets from an intent: an amount for each hit. */
export interface Blow {
  readonly target: EntityId;
  readonly amounts: readonly number[];
}

export interface IntentView {
  readonly actor: EntityId;
  /** From 1. */
  readonly order: number;
  /** With none, the actor passes. */
  readonly ability: AbilityInfo | null;
  readonly blows: readonly Blow[];
  readonly missPercent: number;
}

export interface BattleView {
  readonly round: number;
  readonly team: TeamKey;
  readonly next: Next;
  readonly outcome: Outcome | null;
  /** How many drones the player has yet to pick before the battle begins. */
  readonly dronesToDeploy: number | null;
  readonly actions: { readonly left: number; readonly limit: number };
  /** The ability whose selection is open. */
  readonly aiming: EntityId | null;
  /** How much harder the enemy hits, in percent. */
  readonly escalation: number;
  readonly conditions: readonly ConditionView[];
  readonly characters: readonly CharacterView[];
  readonly intents: readonly IntentView[];
}
