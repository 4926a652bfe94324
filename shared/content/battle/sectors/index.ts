import type { CharacterBlueprint, SectorFights } from '../../../battle/model/blueprints.ts';
import { ENCOUNTERS } from '../encounters.ts';

const fights = {
  battles: ENCOUNTERS.all.slice(0, 4),
  elites: ENCOUNTERS.all.slice(4, 5),
  bosses: ENCOUNTERS.all.slice(5),
  hazards: [],
};

export const SECTOR_FIGHTS = { verdigris: fights, ember: fights, cinder: fights } satisfies Record<
  string,
  SectorFights
>;

/** Ships that no encounter lists, because others launch them. */
export const LAUNCHED_SHIPS: readonly CharacterBlueprint[] = [];
