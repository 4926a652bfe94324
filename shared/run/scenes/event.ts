import { canHappen, insteadOf } from '../changes/table.ts';
import { officersOf } from '../crew.ts';
import type { Change } from '../model/change.ts';
import { Drone, DRONES, Officer, Voyage } from '../model/components.ts';
import type { EventChoice, Need } from '../model/content.ts';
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

/** The changes as they would really fall out, so that nothing is shown that would not be given. */
function foresee(scope: RunScope, changes: readonly Change[]): Change[] {
  const makesVacancy = changes.some(({ kind }) => kind === 'loseOfficer');
  return changes.flatMap((change) =>
    canHappen(scope, change) || (makesVacancy && change.kind === 'recruit')
      ? change
      : (insteadOf(change) ?? []),
  );
}

/** Neither side of a bargain may be empty. */
function bargainRefusal(scope: RunScope, { cost, outcomes }: EventChoice): string | undefined {
  const cannotPay = outcomes.every(({ changes }) =>
    changes.some((change) => change.kind === 'loseModule' && !canHappen(scope, change)),
  );
  if (cannotPay) return 'You have no module to give.';
  const onOffer = outcomes.flatMap(({ changes }) => changes);
  const isUseless = onOffer.length > 0 && !onOffer.some((change) => canHappen(scope, change));
  return cost && isUseless ? 'You have no use for it.' : undefined;
}

export function eventOptions(scope: RunScope, { event }: SceneOf<'event'>): Option[] {
  return scope.content.events.get(event).choices.map((choice) => {
    const { label, cost, needs, outcomes } = choice;
    const need = needs && check(scope, needs);
    return {
      label,
      cost,
      needs: need?.name,
      refusal: need && !need.isMet ? `Needs: ${need.name}.` : bargainRefusal(scope, choice),
      outcomes: outcomes.map(({ percent = 100, story, changes }) => ({
        percent,
        story,
        changes: foresee(scope, changes),
      })),
    };
  });
}
