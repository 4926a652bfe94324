import { BATTLE } from './battle.ts';
import { BOSS } from './boss.ts';
import { DECK } from './deck.ts';
import { MAP } from './map.ts';
import { TITLE } from './title.ts';

export const PIECES = { title: TITLE, map: MAP, battle: BATTLE, deck: DECK, boss: BOSS };

export type PieceName = keyof typeof PIECES;
