import { defineDeckContent } from '../../deck/content.ts';
import { autogun, captive, CLASSES, SKILL_TRAITS } from './officers.ts';
import { PIRATES, rallied } from './pirates.ts';
import { SALVAGERS, SECURITY } from './strangers.ts';
import { INJURIES, OFFICER_TRAITS } from './traits.ts';
import { fuelTank, WEAPONS } from './weapons.ts';

export const DECK_CONTENT = defineDeckContent({
  fighters: [...CLASSES, autogun, captive, ...PIRATES, ...SALVAGERS, ...SECURITY],
  weapons: [...WEAPONS, fuelTank],
  traits: [...OFFICER_TRAITS, ...INJURIES, ...SKILL_TRAITS, rallied],
});
