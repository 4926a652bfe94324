import { BOARDING_OBJECTIVES } from '../../deck/model/keys.ts';
import { drawRaid } from '../fights/raid.ts';
import { cue, sectorOf } from '../model/scope.ts';
import { allowed, named, type ChangeRule } from './rule.ts';

export const battle: ChangeRule = {
  candidates: (scope, change) =>
    change.key
      ? [change]
      : allowed(
          change,
          sectorOf(scope).battles.map(({ key }) => key),
        ),
  apply: (scope, { key }) =>
    cue(scope, {
      kind: 'battle',
      encounter: named(key),
      stakes: 'battle',
      hazard: null,
      reward: 'module',
      hasBeenBoarded: false,
    }),
  describe: () => ({ title: 'A battle', text: 'With the usual reward, if you win.' }),
};

export const boarding: ChangeRule = {
  candidates: (_, change) => allowed(change, BOARDING_OBJECTIVES),
  apply(scope, { key }, cause) {
    const mission = named(BOARDING_OBJECTIVES.find((objective) => objective === key));
    cue(scope, {
      kind: 'boarding',
      raid: drawRaid(scope, { name: cause, mission, prize: { kind: 'module' } }),
    });
  },
  describe: () => ({ title: 'A deck fight', text: 'With a module for a prize, if you win.' }),
};
