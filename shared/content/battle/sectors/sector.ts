import type { Encounter, SectorFights } from '../../../battle/model/blueprints.ts';
import type { Condition } from '../../../battle/model/triggers.ts';
import { destroyAll } from '../objectives.ts';

/** An encounter as a sector writes it. */
interface Fight extends Omit<Encounter, 'region' | 'sky' | 'conditions'> {
  /** By default, to destroy. */
  readonly objective?: Condition;
}

interface SectorSpec {
  readonly region: string;
  readonly sky: string;
  /** What all its enemies gain, so that a ship met early is still a match for a grown fleet. */
  readonly rank?: Condition;
  readonly battles: readonly Fight[];
  readonly elites: readonly Fight[];
  readonly bosses: readonly Fight[];
  readonly hazards: readonly Condition[];
}

export function defineRank(key: string, name: string, hullPercent: number, damagePercent: number): Condition {
  return {
    key,
    name,
    kind: 'rule',
    reach: 'enemies',
    text: `Enemies in this sector have ${hullPercent}% more hull, and their attacks deal ${damagePercent}% more.`,
    dials: { hullPercent },
    deals: () => ({ times: 1 + damagePercent / 100 }),
  };
}

export function defineSector({
  region,
  sky,
  rank,
  battles,
  elites,
  bosses,
  hazards,
}: SectorSpec): SectorFights {
  function place({ objective = destroyAll, ...fight }: Fight): Encounter {
    return { ...fight, region, sky, conditions: rank ? [objective, rank] : [objective] };
  }

  return { battles: battles.map(place), elites: elites.map(place), bosses: bosses.map(place), hazards };
}
