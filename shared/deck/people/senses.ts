import type { Entity } from '../../ecs/entity.ts';
import { Aggressor, Body, DeckRoot, Downed, Vulnerable } from '../model/components.ts';
import type { DeckScope } from '../model/scope.ts';
import { tileOf } from '../space/body.ts';
import { campOf } from '../space/crowd.ts';
import { areFoes, stanceOf } from './hostility.ts';
import { hasQuirk } from './traits.ts';

export const SIGHT_IN_THE_DARK = 4.5;
const SIGHT_AT_WORK = 5;
/** How near someone quiet can come before being seen, unless they are fighting. */
const QUIET_APPROACH = 3;

/** Neither destroyed nor downed. */
export function isUp(entity: Entity | undefined): entity is Entity {
  return entity !== undefined && entity.alive && !entity.has(Downed);
}

/** Its attack's sight, less what darkness or a job takes away. */
export function sightOf({ content, root }: DeckScope, entity: Entity): number {
  const weapon = entity.find(Aggressor)?.weapon;
  const { pose } = entity.get(Body);
  if (weapon === undefined || pose === 'sleep') return 0;
  const attention = pose === 'work' || pose === 'eat' ? SIGHT_AT_WORK : Infinity;
  return Math.min(
    content.weapons.get(weapon).sight,
    attention,
    root.get(DeckRoot).dark ? SIGHT_IN_THE_DARK : Infinity,
  );
}

export function isWithin({ terrain }: DeckScope, entity: Entity, tile: number, radius: number): boolean {
  const from = tileOf(entity);
  return terrain.distance(from, tile) <= radius && terrain.hasLine(from, tile);
}

function nearestFoe(
  scope: DeckScope,
  entity: Entity,
  radius: number,
  accepts: (foe: Entity, tile: number) => boolean,
): Entity | undefined {
  if (stanceOf(scope, entity) === 'neutral') return undefined;
  return scope.crowd.nearest(
    campOf(entity) === 'officers' ? 'others' : 'officers',
    tileOf(entity),
    radius,
    (other, tile) => accepts(other, tile) && other.has(Vulnerable) && areFoes(scope, entity, other),
  );
}

function goesUnseen(scope: DeckScope, entity: Entity, distance: number): boolean {
  return distance > QUIET_APPROACH && hasQuirk(scope, entity, 'quiet') && !entity.find(Aggressor)?.target;
}

export function nearestFoeInSight(scope: DeckScope, entity: Entity, radius: number): Entity | undefined {
  const { terrain } = scope;
  const from = tileOf(entity);
  return nearestFoe(
    scope,
    entity,
    radius,
    (foe, tile) => terrain.hasLine(from, tile) && !goesUnseen(scope, foe, terrain.distance(from, tile)),
  );
}

export function nearestFoeAboard(scope: DeckScope, entity: Entity): Entity | undefined {
  return nearestFoe(scope, entity, scope.plan.width + scope.plan.height, () => true);
}
