import type { EntityId } from '../../ecs/entity.ts';
import type { EffectKind } from '../model/effect.ts';
import type { BattleEvent } from '../model/events.ts';
import type { BattleView, Blow, IntentView } from '../view/types.ts';

/** All that would happen if the turn ended now. It shows how intents add up: one Exposes, the next hits harder. */
export type Forecast = readonly BattleEvent[];

const EVENT_OF_EFFECT: Partial<Record<EffectKind, BattleEvent['type']>> = {
  attack: 'damaged',
  repair: 'repaired',
  shield: 'shielded',
  charge: 'charged',
  drain: 'charged',
};

function hullAtRisk(forecast: Forecast, id: EntityId): number {
  let loss = 0;
  for (const event of forecast) {
    if (event.type === 'damaged' && event.who === id) loss += event.amount - event.absorbed;
  }
  return loss;
}

/** The actor's ability, and all that follows from it. */
function deedOf(forecast: Forecast, actor: EntityId): Forecast {
  const start = forecast.findIndex((event) => event.type === 'ability' && event.who === actor);
  if (start < 0) return [];
  const end = forecast.findIndex((event, index) => index > start && event.type === 'ability');
  return forecast.slice(start, end < 0 ? undefined : end);
}

/** The number in the event, if it is what an effect of this kind did to the target. */
function amountIn(event: BattleEvent, kind: EffectKind, target: EntityId): number[] {
  if (!('amount' in event) || event.who !== target || event.type !== EVENT_OF_EFFECT[kind]) return [];
  return event.type === 'damaged' && event.cause !== 'attack' ? [] : [Math.abs(event.amount)];
}

function foreseen(intent: IntentView, forecast: Forecast): IntentView {
  const [deed, ...results] = deedOf(forecast, intent.actor);
  if (deed?.type !== 'ability' || deed.name !== intent.ability?.name) return intent;
  const blows = intent.blows.map((blow): Blow => {
    const amounts = results.flatMap((event) => amountIn(event, deed.kind, blow.target));
    return amounts.length > 0 ? { ...blow, amounts } : blow;
  });
  return { ...intent, blows, missPercent: deed.missPercent };
}

export function withForecast(view: BattleView, forecast: Forecast): BattleView {
  return {
    ...view,
    characters: view.characters.map((one) => ({
      ...one,
      endangered: Math.min(one.hull, hullAtRisk(forecast, one.id)),
    })),
    intents: view.intents.map((intent) => foreseen(intent, forecast)),
  };
}
