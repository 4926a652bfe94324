import type { Entity } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import { defineSystem } from '../../ecs/system.ts';
import { Busy, yieldsTo } from '../model/busy.ts';
import { Body, Chart, Walker } from '../model/components.ts';
import type { DeckScope } from '../model/scope.ts';
import { areFoes } from '../people/hostility.ts';
import { knack } from '../people/traits.ts';
import { beginStep, isStepping, isVacant, setPose, tileOf } from './body.ts';
import { bars, isShut, setDoor } from './doors.ts';
import { halt } from './routes.ts';

const WALKERS = defineQuery(Walker, Body);
const VENTED_SPEED = 0.7;
const SHOVE_TICKS = 8;
/** A walker that waits for less than this keeps its stride, so that a queue does not flicker. */
const STRIDE = 12;

function stepTicks(scope: DeckScope, entity: Entity, to: number): number {
  const { terrain, root } = scope;
  const isVented = root.get(Chart).hazards[terrain.roomOf(to)] === 'vented';
  const speed = knack(scope, entity, 'speed') * (isVented ? VENTED_SPEED : 1);
  return Math.round((entity.get(Walker).pace * terrain.distance(tileOf(entity), to)) / speed);
}

function move(scope: DeckScope, entity: Entity, to: number, ticks: number): void {
  scope.crowd.remove(entity);
  beginStep(scope, entity, to, ticks);
  scope.crowd.add(entity);
}

/** Two diagonal steps must not cross, and nobody squeezes between two others. */
function isPinched({ terrain, crowd, now }: DeckScope, from: number, to: number): boolean {
  const across = terrain.xOf(to) - terrain.xOf(from);
  return (
    terrain.distance(from, to) > 1 && !crowd.isFree(from + across, now) && !crowd.isFree(to - across, now)
  );
}

/** Someone makes way if they are coming the other way, or are doing something that matters less. */
function makesWay(scope: DeckScope, other: Entity, entity: Entity): boolean {
  if (!other.has(Walker) || isStepping(scope, other) || areFoes(scope, entity, other)) return false;
  if (scope.terrain.distance(tileOf(entity), tileOf(other)) > 1) return false;
  return other.get(Walker).route.at(-1) === tileOf(entity) || yieldsTo(other, entity.get(Busy).priority);
}

function tradePlaces(scope: DeckScope, entity: Entity, other: Entity): void {
  const here = tileOf(entity);
  const there = tileOf(other);
  const ticks = stepTicks(scope, entity, there);
  scope.crowd.remove(entity);
  scope.crowd.remove(other);
  beginStep(scope, entity, there, ticks, true);
  beginStep(scope, other, here, ticks, true);
  scope.crowd.add(entity);
  scope.crowd.add(other);
  setPose(scope, other, 'walk');
  const walker = other.edit(Walker);
  walker.waited = 0;
  if (walker.route.pop() !== here) halt(other);
}

function tryStep(scope: DeckScope, entity: Entity, to: number): boolean {
  const door = scope.terrain.doors[to];
  if (door && bars(door, entity)) return false;
  if (door && isShut(door)) setDoor(scope, door, 'open');
  const other = scope.crowd.at(to);
  if (other && makesWay(scope, other, entity)) tradePlaces(scope, entity, other);
  else if (isVacant(scope, to) && !isPinched(scope, tileOf(entity), to)) {
    move(scope, entity, to, stepTicks(scope, entity, to));
  } else return false;
  return true;
}

/** Pushes someone who is standing still one tile away from `origin`, if there is room. */
export function knockBack(scope: DeckScope, entity: Entity, origin: number): void {
  const { terrain } = scope;
  const from = tileOf(entity);
  const dx = terrain.xOf(from) - terrain.xOf(origin);
  const dy = terrain.yOf(from) - terrain.yOf(origin);
  const to = from + (Math.abs(dx) >= Math.abs(dy) ? Math.sign(dx) : Math.sign(dy) * terrain.width);
  if (!entity.has(Walker) || isStepping(scope, entity) || !isVacant(scope, to)) return;
  halt(entity);
  move(scope, entity, to, SHOVE_TICKS);
  entity.edit(Body).facing = from;
}

/** Unphased, so that each step starts on the tick after the last one ends. */
export const WalkingSystem = defineSystem('Walking', (scope: DeckScope) => {
  for (const entity of scope.world.select(WALKERS)) {
    const { arrives, pose } = entity.get(Body);
    if (scope.now <= arrives) continue;
    const walker = entity.edit(Walker);
    const next = walker.route.at(-1);
    if (next !== undefined && tryStep(scope, entity, next)) {
      walker.route.pop();
      walker.waited = 0;
      setPose(scope, entity, 'walk');
    } else {
      const isOver = next === undefined || ++walker.waited >= STRIDE;
      if (isOver && pose === 'walk') setPose(scope, entity, 'idle');
    }
  }
});
