import type { Catalogue } from '../../core/catalogue.ts';
import { FULL_HEALTH } from '../model/components.ts';
import type { DeckContent } from '../model/scope.ts';
import type { DeckSetup, MeleeSetup, OfficerSetup } from '../model/setup.ts';

export const MAX_FIGHTERS = { melee: 500, loadTest: 20_000 } as const;
const MAX_SQUAD = 8;
const MAX_GARRISON = 60;

function isWholeBetween(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

function fighterCountRefusal(count: unknown, mission: MeleeSetup['mission']): string | undefined {
  const limit = MAX_FIGHTERS[mission];
  return isWholeBetween(count, 2, limit)
    ? undefined
    : `The number of fighters must be a whole number from 2 to ${limit}.`;
}

function unknownKey<Entry extends { key: string }>(
  catalogue: Catalogue<Entry>,
  keys: readonly (string | null | undefined)[],
): string | undefined {
  const key = keys.find((other) => typeof other === 'string' && !catalogue.has(other));
  return key === undefined ? undefined : `"${key}" is not known.`;
}

function officerRefusal(
  { fighters, weapons, traits }: DeckContent,
  officer: OfficerSetup,
): string | undefined {
  if (!fighters.has(officer.class) || !fighters.get(officer.class).skill) {
    return `"${officer.class}" is not an officer's class.`;
  }
  if (!isWholeBetween(officer.health ?? FULL_HEALTH, 1, FULL_HEALTH)) {
    return `An officer's health must be a whole number from 1 to ${FULL_HEALTH}.`;
  }
  return (
    unknownKey(weapons, [officer.weapon]) ?? unknownKey(traits, [...(officer.traits ?? []), officer.injury])
  );
}

function foesRefusal({ fighters }: DeckContent, kinds: readonly string[]): string | undefined {
  if (!isWholeBetween(kinds.length, 1, MAX_GARRISON)) return `There must be from 1 to ${MAX_GARRISON} foes.`;
  return unknownKey(fighters, kinds);
}

/** Why a fight cannot start like this, if it cannot. */
export function setupRefusal(content: DeckContent, setup: DeckSetup): string | undefined {
  if ('fighters' in setup) {
    if (setup.civs.length === 0) return 'Choose at least one civ to fight.';
    return fighterCountRefusal(setup.fighters, setup.mission);
  }
  if (!isWholeBetween(setup.squad.length, 1, MAX_SQUAD))
    return `A squad has from 1 to ${MAX_SQUAD} officers.`;
  const refusal = setup.squad.map((officer) => officerRefusal(content, officer)).find(Boolean);
  if (refusal !== undefined || setup.mission === 'peace') return refusal;
  if (setup.mission === 'defend') {
    if (setup.wrecked?.includes(setup.station)) return 'That station is already wrecked.';
    return foesRefusal(content, setup.raiders);
  }
  return foesRefusal(content, setup.garrison) ?? unknownKey(content.fighters, setup.reserves);
}
