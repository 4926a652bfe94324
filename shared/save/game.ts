import type { Encounter } from '../battle/model/blueprints.ts';
import type { BattleContent } from '../battle/model/content.ts';
import type { Catalogue } from '../core/catalogue.ts';
import { MAX_SEED_LENGTH } from '../core/seed.ts';
import type { DeckContent } from '../deck/model/scope.ts';
import { z } from '../zod.ts';
import { battleSaveSchema, type BattleSave } from './battle.ts';
import { deckSaveSchema, type DeckSave } from './deck.ts';
import type { DocumentFormat } from './document.ts';

/** All of a game in progress is one document, so that no crash can leave its parts out of step. */
export interface GameSave {
  readonly seed: string;
  readonly battle: BattleSave | null;
  readonly deck: DeckSave | null;
}

export interface GameContent {
  readonly battle: BattleContent;
  readonly encounters: Catalogue<Encounter>;
  readonly deck: DeckContent;
}

export function gameFormat(content: GameContent): DocumentFormat<GameSave> {
  const schema = z.object({
    seed: z.string().max(MAX_SEED_LENGTH),
    battle: battleSaveSchema(content.battle, content.encounters).nullable(),
    deck: deckSaveSchema(content.deck).nullable().default(null),
  });
  return { version: 1, schema };
}
