import { BATTLE_EFFECTS } from './battle.ts';
import { CONDITION_EFFECTS } from './conditions.ts';
import { CONTROL_EFFECTS } from './controls.ts';
import { DECK_EFFECTS } from './deck.ts';
import { VOYAGE_EFFECTS } from './voyage.ts';
import { WEAPON_EFFECTS } from './weapons.ts';

export const EFFECTS = {
  ...CONTROL_EFFECTS,
  ...WEAPON_EFFECTS,
  ...CONDITION_EFFECTS,
  ...BATTLE_EFFECTS,
  ...DECK_EFFECTS,
  ...VOYAGE_EFFECTS,
};

export type EffectName = keyof typeof EFFECTS;
