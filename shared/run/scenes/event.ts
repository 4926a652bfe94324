import { officersOf } from '../crew.ts';
import { Drone, DRONES, Officer, Voyage } from '../model/components.ts';
import type { Need } from '../model/content.ts';
import type { SceneOf } from '../model/scene.ts';
import type { RunScope } from '../model/scope.ts';
import type { Option } from './option.ts';

function check(scope: RunScope, need: Need): { name: string; isMet: boolean } {
  const { world, root, content } = scope;
  const officers = officersOf(scope).map((entity) => entity.get(Officer));
  if ('officer' in need) {
    return {
      name: content.deck.fighters.get(need.officer).name,
      isMet: officers.some((one) => one.class === need.officer),
    };
  }
  if ('trait' in need) {
    return {
      name: `${content.deck.traits.get(need.trait).name} officer`,
      isMet: officers.some(({ traits }) => traits.includes(need.trait)),
    };
  }
  if ('drone' in need) {
    const isMet = world.select(DRONES).some((entity) => entity.get(Drone).key === need.drone);
    return { name: content.battle.characters.get(need.drone).name, isMet };
  }
  // A negative need asks for a name at least that bad.
  const { reputation } = root.get(Voyage);
  return need.reputation < 0
    ? { name: `Reputation −${-need.reputation} or worse`, isMet: reputation <= need.reputation }
    : { name: `Reputation ${need.reputation}`, isMet: reputation >= need.reputation };
}

export function eventOptions(scope: RunScope, { event }: SceneOf<'event'>): Option[] {
  return scope.content.events.get(event).choices.map(({ label, cost, needs, outcomes }) => {
    const need = needs && check(scope, needs);
    return {
      label,
      cost,
      needs: need?.name,
      refusal: need && !need.isMet ? `Needs: ${need.name}.` : undefined,
      outcomes: outcomes.map(({ percent = 100, story, changes }) => ({ percent, story, changes })),
    };
  });
}
