import { BOARDING_OBJECTIVES } from '../../deck/model/keys.ts';
import { drawRaid } from '../fights/raid.ts';
import { known } from '../model/known.ts';
import { battleScene } from '../model/scene.ts';
import { sectorOf } from '../model/scope.ts';
import { allowed, type ChangeRule } from './rule.ts';

export const battle: ChangeRule = {
  candidates: (scope, change) =>
    change.key
      ? [change]
      : allowed(
          change,
          sectorOf(scope).battles.map(({ key }) => key),
        ),
  leadsTo: (_, { key }) => battleScene(known(key), 'battle', { reward: 'module' }),
  describe: () => ({ title: 'A battle', text: 'With the usual reward, if you win.' }),
};

export const boarding: ChangeRule = {
  candidates: (_, change) => allowed(change, BOARDING_OBJECTIVES),
  leadsTo(scope, { key }, name) {
    const mission = known(BOARDING_OBJECTIVES.find((objective) => objective === key));
    return { kind: 'boarding', raid: drawRaid(scope, { name, mission, prize: { kind: 'module' } }) };
  },
  describe: () => ({ title: 'A deck fight', text: 'With a module for a prize, if you win.' }),
};
