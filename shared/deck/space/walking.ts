import { byId, type Entity } from '../../ecs/entity.ts';
import { defineSystem } from '../../ecs/system.ts';
import { Busy, yieldsTo } from '../model/busy.ts';
import { Body, Chart, Walker } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import type { DeckScope } from '../model/scope.ts';
import { PHASES } from '../model/time.ts';
import { areFoes } from '../people/hostility.ts';
import { hasQuirk, knack } from '../people/traits.ts';
import { beginStep, gap, isStepping, isVacant, setPose, tileOf } from './body.ts';
import { bars, isShut, setDoor } from './doors.ts';
import { halt } from './routes.ts';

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

/** Whether a diagonal step would cross one that is under way. */
function isCrossed(scope: DeckScope, from: number, to: number): boolean {
  const across = scope.terrain.xOf(to) - scope.terrain.xOf(from);
  const crosses = (start: number, end: number): boolean => {
    const other = scope.crowd.at(end);
    return other !== undefined && other.get(Body).from === start && isStepping(scope, other);
  };
  return crosses(from + across, to - across) || crosses(to - across, from + across);
}

/** Someone makes way if they are coming the other way, or are doing something that matters less. */
function makesWay(scope: DeckScope, other: Entity, entity: Entity): boolean {
  if (!other.has(Walker) || isStepping(scope, other) || areFoes(scope, entity, other)) return false;
  if (gap(scope, entity, other) > 1 || scope.terrain.fires[tileOf(entity)]) return false;
  if (other.get(Walker).route.at(-1) === tileOf(entity)) return true;
  // By now it has had a turn to think, and has found no way round.
  return entity.get(Walker).waited > PHASES && yieldsTo(other, entity.get(Busy).priority);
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
  scope.travellers.add(other);
  const walker = other.edit(Walker);
  walker.waited = 0;
  if (walker.route.pop() !== here) halt(other);
}

/** Only an order or a flight takes anyone into a fire. */
function balksAt(scope: DeckScope, entity: Entity, to: number): boolean {
  const { fires } = scope.terrain;
  if (!fires[to] || fires[tileOf(entity)]) return false;
  return yieldsTo(entity, LADDER.ordered) && !hasQuirk(scope, entity, 'fireproof');
}

function tryStep(scope: DeckScope, entity: Entity, to: number): boolean {
  if (balksAt(scope, entity, to)) return false;
  const door = scope.terrain.doors[to];
  if (door && bars(door, entity)) return false;
  if (door && isShut(door)) setDoor(scope, door, 'open');
  const other = scope.crowd.at(to);
  if (other && makesWay(scope, other, entity)) tradePlaces(scope, entity, other);
  else if (isVacant(scope, to) && !isCrossed(scope, tileOf(entity), to)) {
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

function walkOn(scope: DeckScope, entity: Entity): void {
  const walker = entity.edit(Walker);
  const next = walker.route.at(-1);
  if (next !== undefined && tryStep(scope, entity, next)) {
    walker.route.pop();
    walker.waited = 0;
    return setPose(scope, entity, 'walk');
  }
  if (next === undefined) scope.travellers.delete(entity);
  const isOver = next === undefined || ++walker.waited >= STRIDE;
  if (isOver && entity.get(Body).pose === 'walk') setPose(scope, entity, 'idle');
}

/** Unphased, so that each step starts on the tick after the last one ends. */
export const WalkingSystem = defineSystem('Walking', (scope: DeckScope) => {
  const due: Entity[] = [];
  for (const entity of scope.travellers) {
    if (!entity.has(Walker)) scope.travellers.delete(entity);
    else if (!isStepping(scope, entity)) due.push(entity);
  }
  // One may have been moved by another who went before.
  for (const entity of due.sort(byId)) if (!isStepping(scope, entity)) walkOn(scope, entity);
});
