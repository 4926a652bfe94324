import type { Point } from '../../core/geometry.ts';
import type { Entity } from '../../ecs/entity.ts';
import { Busy } from '../model/busy.ts';
import {
  Aggressor,
  Anchored,
  Body,
  Downed,
  Fighter,
  FULL_HEALTH,
  Orders,
  Vulnerable,
} from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import type { DeckScope } from '../model/scope.ts';
import { civOf, stanceOf } from '../people/hostility.ts';
import { positionOf } from '../space/body.ts';
import type { UnitView } from './types.ts';

const ORDER_WORDS = { move: 'Moving', attack: 'Attacking', use: 'Moving' } as const;

function activityOf(scope: DeckScope, entity: Entity): string {
  if (entity.has(Downed)) return 'Down';
  const { owner, priority } = entity.get(Busy);
  // An order shows at once, although the machine that will carry it out has yet to think.
  const order = entity.find(Orders)?.queue[0];
  if (order && priority < LADDER.attacking) return ORDER_WORDS[order.type];
  if (owner !== null) return scope.content.machines.get(owner).word(scope, entity);
  return entity.has(Anchored) ? 'Holding' : 'Idle';
}

function facingOf({ terrain }: DeckScope, entity: Entity): Point {
  const { tile, facing } = entity.get(Body);
  const length = terrain.distance(tile, facing);
  return {
    x: (terrain.xOf(facing) - terrain.xOf(tile)) / length,
    y: (terrain.yOf(facing) - terrain.yOf(tile)) / length,
  };
}

export function viewUnit(scope: DeckScope, entity: Entity): UnitView {
  const { kind, name, traits } = entity.get(Fighter);
  const { tile, pose, poseSince } = entity.get(Body);
  const { x, y } = positionOf(scope, entity);
  const civ = civOf(entity);
  return {
    id: entity.id,
    x,
    y,
    kind,
    name,
    civ,
    side: civ === 'officers' ? 'friend' : stanceOf(scope, entity) === 'hostile' ? 'foe' : 'neutral',
    weapon: entity.find(Aggressor)?.weapon ?? null,
    previous: positionOf(scope, entity, scope.now - 1),
    tile: scope.terrain.pointOf(tile),
    facing: facingOf(scope, entity),
    pose,
    poseSince,
    health: entity.find(Vulnerable)?.health ?? FULL_HEALTH,
    activity: activityOf(scope, entity),
    target: entity.get(Busy).target,
    traits: [...traits],
  };
}
