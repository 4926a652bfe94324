import type { BattleEvent } from '../../../shared/battle/model/events.ts';

/** From an ability's announcement to its impact. The stage times each projectile to arrive on it. */
export const WIND_UP_MS = 460;
export const ULTIMATE_WIND_UP_MS = 1100;
/** Lets one action settle before the next winds up. */
export const BREATH_MS = 200;

const HOLDS_MS: Partial<Record<BattleEvent['type'], number>> = {
  turn: 380,
  damaged: 110,
  repaired: 200,
  shielded: 120,
  statusGained: 60,
  reaction: 340,
  quantum: 340,
  intentRedirected: 200,
  intentLost: 120,
  passed: 400,
  arrived: 260,
  destroyed: 380,
  crippled: 900,
  landed: WIND_UP_MS + 440,
  escaped: 450,
  triggered: 120,
  shutDown: 250,
  surrendered: 450,
  ended: 800,
};

/** How long an event stays the latest on screen, at normal speed. */
export function holdOf(event: BattleEvent): number {
  if (event.type === 'ability') return event.motion === 'nova' ? ULTIMATE_WIND_UP_MS : WIND_UP_MS;
  return HOLDS_MS[event.type] ?? 0;
}
