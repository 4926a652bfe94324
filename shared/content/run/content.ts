import { Catalogue } from '../../core/catalogue.ts';
import type { RunContent } from '../../run/model/content.ts';
import { ALL_ENCOUNTERS, BATTLE_CONTENT } from '../battle/content.ts';
import { MODULES } from '../battle/modules/index.ts';
import { DRONES, ROCKETS } from '../battle/player/index.ts';
import { DECK_CONTENT } from '../deck/content.ts';
import { drawEncounter, drawSquad } from '../deck/encounters.ts';
import { INJURIES, OFFICER_TRAITS } from '../deck/traits.ts';
import { WEAPONS } from '../deck/weapons.ts';
import { EVENTS } from './events/index.ts';
import { LEVELS } from './levels.ts';
import { REMARKS } from './remarks.ts';
import { SECTORS } from './sectors.ts';

function keysOf(entries: readonly { readonly key: string }[]): string[] {
  return entries.map(({ key }) => key);
}

export const RUN_CONTENT: RunContent = {
  battle: BATTLE_CONTENT,
  deck: DECK_CONTENT,
  encounters: ALL_ENCOUNTERS,
  sectors: SECTORS,
  levels: LEVELS,
  rockets: new Catalogue('rocket', ROCKETS),
  modules: new Catalogue('module', MODULES),
  events: new Catalogue('event', EVENTS),
  remarks: REMARKS,
  finds: {
    drones: keysOf(DRONES),
    weapons: keysOf(WEAPONS),
    traits: keysOf(OFFICER_TRAITS),
    injuries: keysOf(INJURIES),
  },
  ambushRule: 'ambush',
  drawSquad,
  drawDeckFight: drawEncounter,
};
