import { takesNoOrders, roleOf, teamOf } from '../combat/roster.ts';
import { strike } from '../combat/strike.ts';
import { Character, InPlay } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import { MARKS } from '../model/elements.ts';
import { endStatus, giveStatus, statusWorth } from '../statuses/bearing.ts';

export function imbine(): Effect {
  return {
    kind: 'imbine',
    refuse({ scope }, target) {
      const role = roleOf(target);
      const hasElement = (role === 'Slave' || role === 'Enemy') && !takesNoOrders(scope, target);
      return hasElement ? undefined : 'It has no element of its own.';
    },
    apply(use, target) {
      const { scope, actor, element } = use;
      if (!element) throw new Error('Imbine needs an element.');
      const friendly = teamOf(target) === teamOf(actor);
      // The hit comes first, while a foe does not yet resist the element.
      if (!friendly) strike(use, target, element, 0);
      if (!target.has(InPlay)) return;
      target.edit(Character).element = element;
      scope.emit({ type: 'imbined', who: target.id, element });
      if (!friendly) return;
      endStatus(scope, target, MARKS[element]);
      giveStatus(scope, target, 'overcharged');
    },
    score: ({ scope, actor }, target) =>
      teamOf(target) === teamOf(actor) ? statusWorth(scope, target, 'overcharged') : 0,
    describe: () =>
      'Sets a ship’s own element. A friend is also Overcharged. A foe is first hit by that element, for no damage.',
  };
}
