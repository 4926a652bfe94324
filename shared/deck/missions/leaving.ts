import type { Entity } from '../../ecs/entity.ts';
import { Alarm, DeckRoot, Objective } from '../model/components.ts';
import type { DeckOutcome } from '../model/keys.ts';
import { BODIES, FOLLOWERS, SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { stanceOf } from '../people/hostility.ts';
import { isUp } from '../people/senses.ts';
import { tileOf } from '../space/body.ts';
import { campOf } from '../space/crowd.ts';

/** Whoever is this near to the breach can jump for it, whatever else is in the room. */
const AT_THE_BREACH = 5;

/** The rooms that are not cleared. */
export function heldRooms(scope: DeckScope): Set<number> {
  const foes = scope.world
    .select(BODIES)
    .filter((entity) => campOf(entity) === 'others' && stanceOf(scope, entity) === 'hostile');
  return new Set(foes.map((foe) => scope.terrain.roomOf(tileOf(foe))));
}

export function isAtBreach({ terrain, plan }: DeckScope, entity: Entity): boolean {
  return (
    isUp(entity) && terrain.distance(tileOf(entity), terrain.tileAt(plan.breach.inside)) <= AT_THE_BREACH
  );
}

/** Whether leaving now would bring it home. */
export function isSafe(scope: DeckScope, entity: Entity, held: ReadonlySet<number>): boolean {
  if (!scope.root.has(Alarm)) return true;
  const canBeFetched =
    scope.world.select(SQUAD).some(isUp) && !held.has(scope.terrain.roomOf(tileOf(entity)));
  return canBeFetched || isAtBreach(scope, entity);
}

export function leavingRefusal(scope: DeckScope): string | undefined {
  if (!scope.root.has(Alarm)) return 'There is nowhere to leave for.';
  const isManned = scope.world.select(SQUAD).some((officer) => isAtBreach(scope, officer));
  return isManned || heldRooms(scope).size === 0 ? undefined : 'An officer must be at the breach.';
}

export function end(scope: DeckScope, outcome: DeckOutcome): void {
  scope.root.edit(DeckRoot).outcome = outcome;
  scope.emit({ type: 'ended', outcome });
}

export function leave(scope: DeckScope): void {
  const held = heldRooms(scope);
  const isWon =
    scope.root.get(Objective).state === 'done' &&
    scope.world.select(FOLLOWERS).every((captive) => isSafe(scope, captive, held));
  end(scope, isWon ? 'victory' : 'withdrew');
}
