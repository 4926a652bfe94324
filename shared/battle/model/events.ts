import type { EntityId } from '../../ecs/entity.ts';
import type { Motion } from './ability-data.ts';
import type { EffectKind } from './effect.ts';
import type { Element } from './elements.ts';
import type { Outcome, QuantumKey, ReactionKey, StatusKey, TeamKey } from './keys.ts';
import type { DamageCause } from './triggers.ts';

export type Departure = 'destroyed' | 'shutDown' | 'surrendered' | 'landed' | 'escaped';

/** Something that happened to one character. */
type About<Type extends string, Details = unknown> = Readonly<{ type: Type; who: EntityId } & Details>;

export type CharacterEvent =
  | About<
      'ability',
      {
        name: string;
        kind: EffectKind;
        motion: Motion;
        element: Element | null;
        targets: readonly EntityId[];
        missPercent: number;
        missed: boolean;
      }
    >
  | About<
      'damaged',
      {
        source: EntityId | null;
        amount: number;
        absorbed: number;
        element: Element | null;
        cause: DamageCause;
      }
    >
  | About<'repaired' | 'shielded' | 'charged', { amount: number }>
  | About<'statusGained' | 'statusEnded' | 'statusResisted', { status: StatusKey }>
  | About<'reaction', { reaction: ReactionKey }>
  | About<'quantum', { effect: QuantumKey }>
  | About<'attuned' | 'imbined', { element: Element }>
  | About<'intentRedirected', { target: EntityId | null }>
  | About<'intentChosen' | 'intentChanged' | 'intentLost' | 'passed' | 'refreshed' | 'shieldLost'>
  | About<'crippled', { element: Element | null }>
  /** A trait has done something that no other event would account for. */
  | About<'triggered', { name: string }>
  | About<'arrived' | Departure>;

export type BattleEvent =
  | CharacterEvent
  | { readonly type: 'turn'; readonly team: TeamKey; readonly round: number }
  | { readonly type: 'interrupted'; readonly reason: string }
  | { readonly type: 'ended'; readonly outcome: Outcome };
