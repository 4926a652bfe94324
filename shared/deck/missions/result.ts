import { isWrecked } from '../jobs/stations.ts';
import { DeckRoot, Fighter, Objective, Officer, Salvage, Station, Vulnerable } from '../model/components.ts';
import type { DeckOutcome, StationKey } from '../model/keys.ts';
import { SQUAD, STATION_SITES } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { heldRooms, isSafe } from './leaving.ts';

export interface OfficerResult {
  readonly name: string;
  /** `injured` is for one who was downed in this fight and came home. */
  readonly fate: 'fit' | 'injured' | 'lost';
  /** At least 1, so that it can go into the next setup. */
  readonly health: number;
  readonly injury: string | null;
}

export interface DeckResult {
  readonly outcome: DeckOutcome;
  readonly ticks: number;
  readonly prizeTaken: boolean;
  /** In the order of the setup's squad. */
  readonly officers: readonly OfficerResult[];
  readonly wrecked: readonly StationKey[];
  readonly salvagers: {
    readonly aboard: number;
    readonly killed: number;
    /** The officers attacked them while they were neutral. */
    readonly provoked: boolean;
    /** The captive, who is one of them, came home. */
    readonly rescued: boolean;
  };
}

export function resultOf(scope: DeckScope): DeckResult | null {
  const { world, root, content } = scope;
  const { outcome, tick, mission } = root.get(DeckRoot);
  if (outcome === null) return null;
  const held = heldRooms(scope);
  const officers = world.select(SQUAD).map((officer): OfficerResult => {
    const { name, traits } = officer.get(Fighter);
    const fateAtHome = officer.get(Officer).hasFallen ? 'injured' : 'fit';
    return {
      name,
      fate: isSafe(scope, officer, held) ? fateAtHome : 'lost',
      health: Math.max(1, officer.get(Vulnerable).health),
      injury: traits.find((key) => content.traits.get(key).isInjury) ?? null,
    };
  });
  const { aboard, killed, provoked } = root.get(Salvage);
  return {
    outcome,
    ticks: tick,
    prizeTaken: outcome !== 'defeat' && root.get(Objective).prize === 'taken',
    officers,
    wrecked: world
      .select(STATION_SITES)
      .filter(isWrecked)
      .map((site) => site.get(Station).key),
    salvagers: { aboard, killed, provoked, rescued: mission === 'rescue' && outcome === 'victory' },
  };
}
