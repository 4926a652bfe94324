import type { Entity } from '../../ecs/entity.ts';
import type { Element, StableElement } from './elements.ts';
import type { QuantumKey, StatusKey } from './keys.ts';
import type { BattleScope } from './scope.ts';

/** One use of an ability. It lasts for a single step, so nothing in it needs saving. */
export interface Use {
  readonly scope: BattleScope;
  readonly actor: Entity;
  /** The element that the player picked, for an ability that takes one. */
  readonly element?: StableElement | null;
  /** The Quantum effect, rolled once however many are hit. */
  quantum?: QuantumKey;
  /** The charge that the ability stakes, counted once however many are hit. */
  stake?: number;
}

export type EffectKind =
  | 'attack'
  | 'harm'
  | 'shield'
  | 'repair'
  | 'cleanse'
  | 'charge'
  | 'drain'
  | 'imbine'
  | 'summon'
  | 'turret'
  | 'pod'
  | 'jam'
  | 'drawFire'
  | 'again'
  | 'spread'
  | StatusKey;

/** The number that stands for an effect on a menu row or an intent. */
export interface Figure {
  readonly amount: number;
  readonly times?: number;
  readonly element?: Element | null;
}

export interface Effect {
  readonly kind: EffectKind;
  apply(use: Use, target: Entity): void;
  /** The expected swing in hull points, in favour of the target's team. */
  score(use: Use, target: Entity): number;
  /** A sentence for the player. */
  describe(use: Use): string;
  /** Given no target, the figure leaves out the target's defences. */
  figure?(use: Use, target?: Entity): Figure;
  /** Gives the reason if this cannot be the target. */
  refuse?(use: Use, target: Entity): string | undefined;
}
