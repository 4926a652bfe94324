import type { Entity } from '../../ecs/entity.ts';
import { Character, CombatRoot, InPlay, Spent, Statuses } from '../model/components.ts';
import { MARKS } from '../model/elements.ts';
import type { StatusKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import type { StatusData } from '../model/triggers.ts';

export function hasStatus(bearer: Entity, key: StatusKey): boolean {
  return bearer.get(Statuses).list.some((status) => status.key === key);
}

export function turnsLeft(bearer: Entity, key: StatusKey): number {
  return bearer.get(Statuses).list.find((status) => status.key === key)?.turns ?? 0;
}

export function statusesOfNature(
  scope: BattleScope,
  bearer: Entity,
  nature: StatusData['nature'],
): StatusKey[] {
  const keys = bearer.get(Statuses).list.map(({ key }) => key);
  return keys.filter((key) => scope.statuses[key].nature === nature);
}

/** The status that keeps its bearer from being Stunned, Hacked or Turned: Hardened, or one of those three. */
export function barToSeizure(scope: BattleScope, bearer: Entity): StatusKey | undefined {
  return bearer.get(Statuses).list.find(({ key }) => key === 'hardened' || scope.statuses[key].seizes)?.key;
}

function isImmune(scope: BattleScope, bearer: Entity, key: StatusKey): boolean {
  const { element } = bearer.get(Character);
  if (element !== null && MARKS[element] === key) return true;
  return scope.statuses[key].seizes === true && barToSeizure(scope, bearer) !== undefined;
}

/** What the status would add for this bearer: nothing, if it has it already or cannot be given it. */
export function statusWorth(scope: BattleScope, bearer: Entity, key: StatusKey): number {
  return hasStatus(bearer, key) || isImmune(scope, bearer, key) ? 0 : scope.statuses[key].worth;
}

function duration(scope: BattleScope, bearer: Entity, { turns, turnStart }: StatusData): number {
  if (turns === undefined) return 0;
  // The bearer's own turn is about to be counted, and should not be if the status came too late to matter in it.
  const isOwnTurn = bearer.get(Character).home === scope.root.get(CombatRoot).team;
  return isOwnTurn && (bearer.has(Spent) || turnStart) ? turns + 1 : turns;
}

/** Gives a status, or renews it. Says whether the bearer has it now. */
export function giveStatus(scope: BattleScope, bearer: Entity, key: StatusKey): boolean {
  if (!bearer.has(InPlay)) return false;
  if (isImmune(scope, bearer, key)) {
    scope.emit({ type: 'statusResisted', who: bearer.id, status: key });
    return false;
  }
  const data = scope.statuses[key];
  const turns = duration(scope, bearer, data);
  const { list } = bearer.edit(Statuses);
  const present = list.find((status) => status.key === key);
  if (present) {
    present.turns = Math.max(present.turns, turns);
    return true;
  }
  list.push({ key, turns });
  data.gained?.(scope, bearer);
  scope.emit({ type: 'statusGained', who: bearer.id, status: key });
  return true;
}

export function endStatus(scope: BattleScope, bearer: Entity, key: StatusKey): void {
  if (!hasStatus(bearer, key)) return;
  const statuses = bearer.edit(Statuses);
  statuses.list = statuses.list.filter((status) => status.key !== key);
  scope.emit({ type: 'statusEnded', who: bearer.id, status: key });
  scope.statuses[key].ended?.(scope, bearer);
}

/** Counts one of the bearer's turns against each status that runs out. */
export function ageStatuses(scope: BattleScope, bearer: Entity): void {
  const expired = bearer.edit(Statuses).list.filter((status) => status.turns > 0 && --status.turns === 0);
  for (const { key } of expired) endStatus(scope, bearer, key);
}
