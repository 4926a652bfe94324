import type { Entity, EntityId } from '../../ecs/entity.ts';
import { telegraph } from '../combat/blasts.ts';
import { beamProc, hitProc, weaponOf } from '../combat/shots.ts';
import type { AttackModel } from '../model/blueprints.ts';
import { holds, mayClaim } from '../model/busy.ts';
import { Aggressor, Anchored, Body, Walker } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { areFoes, stanceOf } from '../people/hostility.ts';
import { isUp, isWithin, nearestFoeInSight, sightOf } from '../people/senses.ts';
import { knack, trigger } from '../people/traits.ts';
import { schedule } from '../scheduler/scheduler.ts';
import { face, isStepping, setPose, tileOf } from '../space/body.ts';
import { ADJACENT, halt, walkTo } from '../space/routes.ts';
import { defineMachine, letGo, takeControl } from './control.ts';

const OWNER = 'aggressor';
const BURST_GAP = 7;
const FOLLOW_THROUGH = 10;
/** It keeps after a target for this long without seeing it, so that a pillar does not turn it back. */
const MEMORY = seconds(2.5);
const SULK = seconds(2);

function mayWalk(entity: Entity): boolean {
  return entity.has(Walker) && !entity.has(Anchored);
}

function known({ world }: DeckScope, id: EntityId | null): Entity | undefined {
  const entity = id === null ? undefined : world.find(id);
  return isUp(entity) ? entity : undefined;
}

/** The nearest in sight. It trades a target that it has only for one that it can fire at now. */
function lookForTarget(scope: DeckScope, entity: Entity, range: number): Entity | undefined {
  const aggressor = entity.edit(Aggressor);
  const last = known(scope, aggressor.target);
  const current = last && areFoes(scope, entity, last) ? last : undefined;
  let seen = current;
  if (!current || !isWithin(scope, entity, tileOf(current), range)) {
    const sight = sightOf(scope, entity);
    const chased = mayWalk(entity) ? current : undefined;
    seen = nearestFoeInSight(scope, entity, mayWalk(entity) && !chased ? sight : Math.min(sight, range));
    if (!seen && chased && isWithin(scope, entity, tileOf(chased), sight)) seen = chased;
    if (!seen) return scope.now < aggressor.seenAt + MEMORY ? chased : undefined;
  }
  aggressor.seenAt = scope.now;
  return seen;
}

function chooseTarget(scope: DeckScope, entity: Entity, { range }: AttackModel): Entity | undefined {
  const aggressor = entity.edit(Aggressor);
  const ordered = known(scope, aggressor.ordered);
  if (!ordered) aggressor.ordered = null;
  else if (mayWalk(entity) || isWithin(scope, entity, tileOf(ordered), range)) return ordered;
  return stanceOf(scope, entity) === 'hostile' ? lookForTarget(scope, entity, range) : undefined;
}

function standDown(scope: DeckScope, entity: Entity): void {
  const aggressor = entity.edit(Aggressor);
  aggressor.state = 'look';
  aggressor.target = null;
  letGo(scope, entity, OWNER);
}

function approach(scope: DeckScope, entity: Entity, target: Entity): void {
  const aggressor = entity.edit(Aggressor);
  aggressor.state = 'approach';
  if (walkTo(scope, entity, { to: tileOf(target), reach: ADJACENT }) !== 'stuck') return;
  aggressor.ordered = null;
  aggressor.sulkEnds = scope.now + SULK;
  standDown(scope, entity);
}

/** Takes the pose, and schedules the hit for the right moment of the animation. */
function doAttack(scope: DeckScope, entity: Entity, target: Entity, weapon: AttackModel): void {
  const { windup, burst = 1, cooldown, delivery } = weapon;
  setPose(scope, entity, weapon.pose);
  entity.edit(Body).poseSince = scope.now;
  if ('beam' in delivery) {
    for (let shot = 0; shot < burst; shot++) {
      for (const proc of [beamProc, hitProc]) {
        schedule(scope, windup + shot * BURST_GAP, proc, { source: entity.id, target: target.id });
      }
    }
  } else telegraph(scope, entity, weapon, tileOf(target));
  const aggressor = entity.edit(Aggressor);
  aggressor.state = 'wait-attack';
  aggressor.attackEnds = scope.now + windup + (burst - 1) * BURST_GAP + FOLLOW_THROUGH;
  aggressor.readyAt = scope.now + Math.round(cooldown / knack(scope, entity, 'haste'));
  trigger(scope, entity, 'onAttack');
}

function engage(scope: DeckScope, entity: Entity, target: Entity, weapon: AttackModel): void {
  const aggressor = entity.edit(Aggressor);
  if (aggressor.state === 'approach') halt(entity);
  if (isStepping(scope, entity)) return;
  face(entity, tileOf(target));
  if (aggressor.state === 'do-attack') return doAttack(scope, entity, target, weapon);
  aggressor.state = scope.now < aggressor.readyAt ? 'cooldown' : 'do-attack';
  setPose(scope, entity, 'beam' in weapon.delivery ? 'aim' : 'idle');
}

function think(scope: DeckScope, entity: Entity): void {
  const aggressor = entity.edit(Aggressor);
  if (!holds(entity, OWNER)) aggressor.state = 'look';
  if (!mayClaim(entity, OWNER, LADDER.attacking)) return;
  if (aggressor.state === 'wait-attack' && scope.now < aggressor.attackEnds) return;
  if (scope.now < aggressor.sulkEnds) return;

  const weapon = weaponOf(scope, entity);
  const target = chooseTarget(scope, entity, weapon);
  if (!target) return standDown(scope, entity);
  aggressor.target = target.id;
  takeControl(scope, entity, OWNER, LADDER.attacking, target.id);
  if (isWithin(scope, entity, tileOf(target), weapon.range)) engage(scope, entity, target, weapon);
  else approach(scope, entity, target);
}

export const aggressorMachine = defineMachine({
  key: OWNER,
  component: Aggressor,
  think,
  word: (_, entity) => (entity.get(Aggressor).state === 'approach' ? 'Charging' : 'Attacking'),
});
