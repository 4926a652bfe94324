import { freshFleet } from '../../battle/fleet.ts';
import type { SectorFights } from '../../battle/model/blueprints.ts';
import { defineBattleContent } from '../../battle/model/content.ts';
import { Catalogue } from '../../core/catalogue.ts';
import { DIFFICULTY_RULES } from './difficulty-rules.ts';
import { ENCOUNTERS } from './encounters.ts';
import { MODULES } from './modules/index.ts';
import { PLAYER_SHIPS, SKIRMISH_SHIPS } from './player/index.ts';
import { LAUNCHED_SHIPS, SECTOR_FIGHTS } from './sectors/index.ts';
import { SHARED_ABILITIES } from './shared-abilities.ts';
import { STATION_BONUSES } from './stations.ts';

function distinct<Entry>(entries: readonly Entry[]): Entry[] {
  return [...new Set(entries)];
}

const sectors: readonly SectorFights[] = Object.values(SECTOR_FIGHTS);

/** Those of a skirmish, and those of every sector. */
export const ALL_ENCOUNTERS = new Catalogue(
  'encounter',
  distinct([
    ...ENCOUNTERS.all,
    ...sectors.flatMap(({ battles, elites, bosses }) => [...battles, ...elites, ...bosses]),
  ]),
);

const met = ALL_ENCOUNTERS.all.flatMap(({ opening, waiting = [], hangar = [], wards = [] }) => [
  ...opening,
  ...waiting,
  ...hangar,
  ...wards,
]);

export const STARTING_FLEET = freshFleet(SKIRMISH_SHIPS);

export const BATTLE_CONTENT = defineBattleContent(
  distinct([...PLAYER_SHIPS, ...met, ...LAUNCHED_SHIPS]),
  SHARED_ABILITIES,
  distinct([
    ...MODULES,
    ...STATION_BONUSES,
    ...DIFFICULTY_RULES,
    ...sectors.flatMap(({ hazards }) => hazards),
    ...ALL_ENCOUNTERS.all.flatMap(({ conditions = [] }) => conditions),
  ]),
);
