import type { BattleView } from '../../../shared/battle/view/types.ts';
import { sum } from '../../../shared/core/lists.ts';
import { FULL_HEALTH } from '../../../shared/deck/model/components.ts';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import type { RunView } from '../../../shared/run/view/types.ts';
import type { Screen } from '../../director/screen.ts';
import type { PieceName } from '../music/pieces/index.ts';

export interface Mood {
  readonly piece: PieceName;
  /** From 0 to 1. */
  readonly danger: number;
}

/** With this lead or more, the pirate fleet is no worry. */
const SAFE_LEAD = 3;

/** Each worry, from 0 to 1, takes its share of what calm is left. */
function dangerOf(...worries: number[]): number {
  return 1 - worries.reduce((calm, worry) => calm * (1 - Math.min(1, Math.max(0, worry))), 1);
}

export function battleMood({ characters, round, outcome }: BattleView): Mood | undefined {
  if (outcome) return undefined;
  const rocket = characters.find(({ home, role }) => home === 'player' && role === 'Master');
  const boss = characters.find(({ role }) => role === 'Boss');
  const foes = characters.filter(({ team, place }) => team === 'enemy' && place === 'field');
  const danger = dangerOf(
    rocket ? 1 - (rocket.hull - rocket.endangered) / rocket.maxHull : 0,
    boss ? 0.7 * (1 - boss.hull / boss.maxHull) : 0,
    0.05 * foes.length,
    0.03 * round,
  );
  return { piece: boss ? 'boss' : 'battle', danger };
}

function deckMood({ units, squad, alarm, outcome }: DeckView): Mood | undefined {
  if (outcome) return undefined;
  const foes = units.filter(({ side }) => side === 'foe').length;
  const wounds = sum(squad, ({ unit, downed }) => (downed ? 1 : 1 - unit.health / FULL_HEALTH));
  const danger = dangerOf(
    foes > 0 ? Math.min(0.7, 0.3 + 0.05 * foes) : 0,
    wounds / Math.max(1, squad.length),
    alarm ? 0.25 * (alarm.level + 1 - alarm.left / alarm.full) : 0,
  );
  return { piece: 'deck', danger };
}

function voyageMood({ rocket, lead, scene }: RunView): Mood {
  if (scene?.scene.kind === 'ending') return { piece: 'title', danger: 0 };
  return {
    piece: 'map',
    danger: dangerOf(0.8 * (1 - rocket.hull / rocket.maxHull), 0.8 * (1 - lead / SAFE_LEAD)),
  };
}

/** What the music should be. There is none once a fight is over, which leaves room for its fanfare. */
export function moodOf(screen: Screen): Mood | undefined {
  if (screen.kind === 'closed') return undefined;
  if (screen.kind === 'battle') return battleMood(screen.battle.playback.view.peek());
  if (screen.kind === 'deck') return deckMood(screen.deck.view.peek());
  return 'voyage' in screen ? voyageMood(screen.voyage.view.peek()) : { piece: 'title', danger: 0 };
}
