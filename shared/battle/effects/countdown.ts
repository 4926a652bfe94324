import { Entity } from '../../ecs/entity.ts';
import { recall, remember } from '../combat/memory.ts';
import { teamOf } from '../combat/roster.ts';
import type { Reflex, Trait } from '../model/triggers.ts';
import { hasStatus } from '../statuses/bearing.ts';

interface Countdown {
  readonly turns: number;
  /** While this holds, the count stands still. */
  readonly isHeld?: (bearer: Entity) => boolean;
  readonly expire: Reflex;
}

export function turnsToGo(bearer: Entity, turns: number): number {
  return turns - recall(bearer, 'countdown');
}

/** Whether an enemy is Stunned or Hacked, either of which stops an engine. */
export function isHeldOff(ship: Entity): boolean {
  return teamOf(ship) !== 'enemy' || hasStatus(ship, 'stunned');
}

/** The part of a trait that counts its bearer's turns as they end, acts at zero and starts again. One to a ship. */
export function countdown({ turns, isHeld, expire }: Countdown): Pick<Trait, 'counter' | 'turnEnd'> {
  return {
    counter: (_, bearer) => turnsToGo(bearer, turns),
    turnEnd(scope, bearer) {
      if (isHeld?.(bearer)) return;
      const elapsed = (recall(bearer, 'countdown') + 1) % turns;
      remember(bearer, 'countdown', elapsed);
      if (elapsed === 0) expire(scope, bearer);
    },
  };
}
