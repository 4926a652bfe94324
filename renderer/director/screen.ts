import type { BattleDirector } from './battle/director.ts';
import type { DeckDirector } from './deck/director.ts';

/** What is on show. The stage and the HUD each draw their part of it. */
export type Screen =
  | { readonly kind: 'title' }
  | { readonly kind: 'skirmish' }
  | { readonly kind: 'battle'; readonly battle: BattleDirector }
  | { readonly kind: 'deck'; readonly deck: DeckDirector }
  | { readonly kind: 'closed' };
