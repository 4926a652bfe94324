import type { EntityId } from '../../ecs/entity.ts';
import type { BattleEvent } from '../model/events.ts';
import type { BattleView, Blow, IntentView } from '../view/types.ts';

/** All that would happen if the turn ended now. It shows how intents add up: one Exposes, the next hits harder. */
export type Forecast = readonly BattleEvent[];

function hullAtRisk(forecast: Forecast, id: EntityId): number {
  let loss = 0;
  for (const event of forecast) {
    if (event.type === 'damaged' && event.who === id) loss += event.amount - event.absorbed;
  }
  return loss;
}

function foreseen(intent: IntentView, forecast: Forecast): IntentView {
  const deed = forecast.find((event) => event.type === 'ability' && event.who === intent.actor);
  if (deed?.type !== 'ability' || deed.name !== intent.ability?.name) return intent;
  const blows = intent.blows.map((blow): Blow => {
    const amounts = forecast.flatMap((event) =>
      event.type === 'damaged' &&
      event.cause === 'attack' &&
      event.source === intent.actor &&
      event.who === blow.target
        ? [event.amount]
        : [],
    );
    return amounts.length > 0 ? { ...blow, amounts } : blow;
  });
  return { ...intent, blows };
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
