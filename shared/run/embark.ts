import { canonicalSeed, MAX_SEED_LENGTH } from '../core/seed.ts';
import { undergo } from './changes/table.ts';
import { meet } from './chronicle.ts';
import { drawRecruits, enlist } from './crew.ts';
import { enterSector } from './map/travel.ts';
import { Agenda, Chronicle, Rocket, Voyage } from './model/components.ts';
import type { RunContent } from './model/content.ts';
import { luck, type RunScope } from './model/scope.ts';

export const STARTING_DRONES = 3;

export interface RunSetup {
  /** Any text that no other run has. */
  readonly id: string;
  readonly seed: string;
  readonly level: string;
  readonly rocket: string;
  readonly drones: readonly string[];
}

export function setupRefusal(
  content: RunContent,
  { seed, level, rocket, drones }: RunSetup,
): string | undefined {
  if (seed.trim().length > MAX_SEED_LENGTH) return `A seed is at most ${MAX_SEED_LENGTH} characters.`;
  if (!content.levels.has(level)) return `There is no difficulty "${level}".`;
  if (!content.rockets.has(rocket)) return `There is no rocket "${rocket}".`;
  const picked = content.finds.drones.filter((key) => drones.includes(key));
  return picked.length === STARTING_DRONES && drones.length === STARTING_DRONES
    ? undefined
    : `Pick ${STARTING_DRONES} different drones.`;
}

export function embark(scope: RunScope, { id, seed, level, rocket, drones }: RunSetup): void {
  const { root, content } = scope;
  const { hull } = content.battle.characters.get(rocket);
  root
    .set(Voyage, { id, seed: canonicalSeed(seed), level, scrap: content.levels.get(level).scrap })
    .set(Rocket, { key: rocket, hull, maxHull: hull })
    .set(Agenda, { scenes: [{ kind: 'sector' }] })
    .set(Chronicle, {});
  meet(scope, 'ship', [rocket]);
  undergo(
    scope,
    drones.map((key) => ({ kind: 'drone', key })),
    'Launch',
  );
  for (const recruit of drawRecruits(scope, luck(scope, 'crew'))) enlist(scope, recruit);
  enterSector(scope, 0);
}
