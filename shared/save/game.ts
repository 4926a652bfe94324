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
  /** In milliseconds since 1970. Continue resumes whichever game was played last. */
  readonly savedAt: number;
  readonly battle: BattleSave | null;
  readonly deck: DeckSave | null;
}

export interface GameContent {
  readonly battle: BattleContent;
  readonly encounters: Catalogue<Encounter>;
  readonly deck: DeckContent;
}

type GameShape = { [Field in keyof GameSave]: z.ZodType<GameSave[Field]> };

export function gameSchema(content: GameContent): z.ZodObject<GameShape> {
  return z.object({
    seed: z.string().max(MAX_SEED_LENGTH),
    savedAt: z.number().default(0),
    battle: battleSaveSchema(content.battle, content.encounters).nullable(),
    deck: deckSaveSchema(content.deck).nullable().default(null),
  });
}

export function gameFormat(content: GameContent): DocumentFormat<GameSave> {
  return { version: 1, schema: gameSchema(content) };
}
