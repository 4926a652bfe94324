import type { Entity } from '../../ecs/entity.ts';
import { Busy, holds, yieldsTo } from '../model/busy.ts';
import { FULL_HEALTH, StandingGround, Vulnerable, Walker } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { hasQuirk } from '../people/traits.ts';
import { footingNear, isStepping, setPose, tileOf } from '../space/body.ts';
import { halt, walkTo } from '../space/routes.ts';
import { defineMachine, letGo, oncePer, takeControl } from './control.ts';
import { ESCAPES } from './escapes.ts';

const OWNER = 'vulnerable';
const FLINCH = { ticks: 10, immunity: seconds(1.25) } as const;
const REGENERATION = { delay: seconds(4), period: 15 } as const;
const THIRDS: readonly number[] = [33, 66, FULL_HEALTH];
const LOW_HEALTH = 25;

function regenerate(scope: DeckScope, entity: Entity): void {
  const vulnerable = entity.edit(Vulnerable);
  if (!oncePer(REGENERATION.period, scope) || scope.now < vulnerable.hurtAt + REGENERATION.delay) return;
  if (!THIRDS.includes(vulnerable.health) && !hasQuirk(scope, entity, 'unhealing')) vulnerable.health++;
}

function flinch(scope: DeckScope, entity: Entity): boolean {
  const vulnerable = entity.edit(Vulnerable);
  if (scope.now < vulnerable.flinchEnds) return true;
  if (!vulnerable.struck) return false;
  vulnerable.struck = false;
  if (scope.now < vulnerable.steadyUntil || hasQuirk(scope, entity, 'unflinching')) return false;
  if (!takeControl(scope, entity, OWNER, LADDER.reacting)) return false;
  halt(entity);
  setPose(scope, entity, 'flinch');
  vulnerable.flinchEnds = scope.now + FLINCH.ticks;
  vulnerable.steadyUntil = vulnerable.flinchEnds + FLINCH.immunity;
  return true;
}

function escape(scope: DeckScope, entity: Entity): boolean {
  const vulnerable = entity.edit(Vulnerable);
  const { recourse, health, escapes } = vulnerable;
  const isCalled = vulnerable.escapeEnds !== null || (health < LOW_HEALTH && escapes > 0);
  if (recourse === 'none' || !isCalled) return false;
  const way = ESCAPES[recourse];
  const refuses = recourse === 'flee' && (entity.has(StandingGround) || hasQuirk(scope, entity, 'fearless'));
  if (!refuses && takeControl(scope, entity, OWNER, LADDER.stayingAlive)) {
    if (vulnerable.escapeEnds === null) {
      vulnerable.escapes--;
      vulnerable.escapeEnds = scope.now + way.ticks;
    }
    if (scope.now < vulnerable.escapeEnds && way.sustain(scope, entity)) return true;
    way.finish?.(scope, entity);
  }
  vulnerable.escapeEnds = null;
  return false;
}

/** Whoever is only passing through a fire, or was ordered into it, is left to get on. */
function stepOutOfFire(scope: DeckScope, entity: Entity): boolean {
  if (!scope.terrain.fires[tileOf(entity)] || !entity.has(Walker)) return false;
  const { route, waited } = entity.get(Walker);
  const isMeant =
    !holds(entity, OWNER) && ((route.length > 0 && waited === 0) || !yieldsTo(entity, LADDER.ordered));
  if (isMeant || isStepping(scope, entity) || hasQuirk(scope, entity, 'fireproof')) return false;
  const to = footingNear(scope, tileOf(entity));
  if (to === undefined || !takeControl(scope, entity, OWNER, LADDER.stayingAlive)) return false;
  return walkTo(scope, entity, { to, reach: 0 }) === 'walking';
}

function think(scope: DeckScope, entity: Entity): void {
  if (entity.get(Vulnerable).health === 0) return;
  regenerate(scope, entity);
  if (flinch(scope, entity)) return;
  if (entity.get(Busy).priority === LADDER.reacting) letGo(scope, entity, OWNER);
  if (!escape(scope, entity) && !stepOutOfFire(scope, entity)) letGo(scope, entity, OWNER);
}

export const vulnerableMachine = defineMachine({
  key: OWNER,
  component: Vulnerable,
  think,
  word({ now }, entity) {
    const { flinchEnds, escapeEnds, recourse } = entity.get(Vulnerable);
    if (now < flinchEnds) return 'Flinching';
    return escapeEnds === null || recourse === 'none' ? 'Burning' : ESCAPES[recourse].word;
  },
});
