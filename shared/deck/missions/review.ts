import { defineQuery } from '../../ecs/query.ts';
import { fall, riseProc } from '../combat/health.ts';
import { damageStation, isWrecked } from '../jobs/stations.ts';
import { Besieged, DeckRoot, FULL_HEALTH, Objective, Vulnerable } from '../model/components.ts';
import type { MissionKey } from '../model/keys.ts';
import { BODIES, FOLLOWERS, GOALS, SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { PHASES } from '../model/time.ts';
import { isUp } from '../people/senses.ts';
import { definePulse } from '../scheduler/pulse.ts';
import { pendingCalls } from '../scheduler/scheduler.ts';
import { end, heldRooms, isAtBreach, leave } from './leaving.ts';
import { fillRanks } from './melee.ts';

const BESIEGED = defineQuery(Besieged);

function settleObjective({ root, emit }: DeckScope, state: 'done' | 'failed'): void {
  if (root.get(Objective).state === state) return;
  root.edit(Objective).state = state;
  emit({ type: 'objective', state });
}

function conclude(scope: DeckScope, isWon: boolean): void {
  settleObjective(scope, isWon ? 'done' : 'failed');
  end(scope, isWon ? 'victory' : 'defeat');
}

function isOverdue({ root, now }: DeckScope): boolean {
  return now >= (root.get(DeckRoot).deadline ?? Infinity);
}

/** All are down, and none is about to get up unaided. */
function isBeaten(scope: DeckScope): boolean {
  return (
    !scope.world.select(SQUAD).some(isUp) && (isOverdue(scope) || pendingCalls(scope, riseProc).length === 0)
  );
}

/** The ship breaks up, and fells everyone who is not at the breach. */
function breakUp(scope: DeckScope): void {
  for (const entity of scope.world.select(BODIES)) {
    if (isUp(entity) && entity.has(Vulnerable) && !isAtBreach(scope, entity)) fall(scope, entity);
  }
}

function reviewBoarding(scope: DeckScope): void {
  const { world, root } = scope;
  if (isOverdue(scope)) breakUp(scope);
  const standing = world.select(SQUAD).filter(isUp);
  if (isBeaten(scope)) return end(scope, 'defeat');
  if (standing.length === 0) return;

  const { mission, autopilot } = root.get(DeckRoot);
  if (world.select(GOALS).length > 0) return isOverdue(scope) ? leave(scope) : undefined;
  const captives = world.select(FOLLOWERS);
  settleObjective(scope, mission === 'rescue' && captives.length === 0 ? 'failed' : 'done');
  const isReady = (): boolean =>
    [...standing, ...captives].every((one) => isAtBreach(scope, one)) || heldRooms(scope).size === 0;
  if (isOverdue(scope) || (autopilot && isReady())) leave(scope);
}

function reviewDefence(scope: DeckScope): void {
  const { world } = scope;
  const stations = world.select(BESIEGED);
  const hasRaiders = world.select(GOALS).length > 0;
  if (hasRaiders && isBeaten(scope)) {
    for (const station of stations) damageStation(scope, station, FULL_HEALTH);
  }
  if (stations.some(isWrecked)) conclude(scope, false);
  else if (!hasRaiders || isOverdue(scope)) conclude(scope, true);
}

function reviewMelee(scope: DeckScope): void {
  const ours = scope.crowd.count('officers');
  const theirs = scope.crowd.count('others');
  if (ours === 0 || theirs === 0 || isOverdue(scope)) conclude(scope, ours > theirs);
}

/** What each mission is called, and how it is judged. */
export const MISSION_RULES: Readonly<
  Record<MissionKey, { title: string; review?: (scope: DeckScope) => void }>
> = {
  clear: { title: 'Clear the deck', review: reviewBoarding },
  loot: { title: 'Seize the cargo', review: reviewBoarding },
  sabotage: { title: 'Sabotage the reactor', review: reviewBoarding },
  rescue: { title: 'Free the captive', review: reviewBoarding },
  defend: { title: 'Repel the boarders', review: reviewDefence },
  melee: { title: 'Last side standing', review: reviewMelee },
  loadTest: { title: 'Load test', review: fillRanks },
  peace: { title: 'All quiet' },
};

export const MissionSystem = definePulse('Mission', PHASES, (scope) => {
  MISSION_RULES[scope.root.get(DeckRoot).mission].review?.(scope);
});
