import type { BattleDirector } from './battle/director.ts';
import type { DeckDirector } from './deck/director.ts';
import type { RunDirector } from './run/director.ts';
import type { RunDraft } from './run/draft.ts';

/** What is on show. The stage and the HUD each draw their part of it. */
export type Screen =
  | { readonly kind: 'title' }
  | { readonly kind: 'skirmish' }
  | { readonly kind: 'battle'; readonly battle: BattleDirector; readonly voyage?: RunDirector }
  | { readonly kind: 'deck'; readonly deck: DeckDirector; readonly voyage?: RunDirector }
  | { readonly kind: 'newRun'; readonly draft: RunDraft }
  /** The map, or one of the scenes between fights. */
  | { readonly kind: 'run'; readonly voyage: RunDirector }
  | { readonly kind: 'ship'; readonly voyage: RunDirector; readonly deck: DeckDirector }
  | { readonly kind: 'closed' };
