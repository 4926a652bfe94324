import type { Entity } from '../../ecs/entity.ts';
import type { AttackModel } from '../model/blueprints.ts';
import type { DeckScope } from '../model/scope.ts';
import { areFoes } from '../people/hostility.ts';
import { tileOf } from '../space/body.ts';
import { campOf } from '../space/crowd.ts';

const LINE_HALF_WIDTH = 0.6;
/** Tiles to either side, for each tile ahead. */
const CONE_SLOPE = 0.55;
const CHAIN = { jumps: 2, reach: 3 } as const;

function inTheWay(scope: DeckScope, attacker: Entity, target: Entity, weapon: AttackModel): Entity[] {
  const { terrain, crowd } = scope;
  const from = terrain.pointOf(tileOf(attacker));
  const to = terrain.pointOf(tileOf(target));
  const length = terrain.distance(tileOf(attacker), tileOf(target));
  const ahead = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  return crowd.within(campOf(target), tileOf(attacker), weapon.range, (other, tile) => {
    const dx = terrain.xOf(tile) - from.x;
    const dy = terrain.yOf(tile) - from.y;
    const along = dx * ahead.x + dy * ahead.y;
    const aside = Math.abs(dx * ahead.y - dy * ahead.x);
    const isCaught = along > 0 && aside <= (weapon.spread === 'cone' ? along * CONE_SLOPE : LINE_HALF_WIDTH);
    return isCaught && other !== target && areFoes(scope, attacker, other);
  });
}

function chainFrom(scope: DeckScope, attacker: Entity, target: Entity): Entity[] {
  const chain = [target];
  for (let last: Entity | undefined = target; last && chain.length <= CHAIN.jumps;) {
    const from = tileOf(last);
    last = scope.crowd.nearest(
      campOf(target),
      from,
      CHAIN.reach,
      (other, tile) =>
        !chain.includes(other) && areFoes(scope, attacker, other) && scope.terrain.hasLine(from, tile),
    );
    if (last) chain.push(last);
  }
  return chain;
}

/** The target, and then whoever else the shot catches. */
export function victimsOf(scope: DeckScope, attacker: Entity, target: Entity, weapon: AttackModel): Entity[] {
  if (weapon.spread === undefined) return [target];
  if (weapon.spread === 'chain') return chainFrom(scope, attacker, target);
  return [target, ...inTheWay(scope, attacker, target, weapon)];
}
