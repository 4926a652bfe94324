import { Voyage } from '../model/components.ts';
import type { RunScope } from '../model/scope.ts';
import { signed, type ChangeRule } from './rule.ts';

export const REPUTATION_LIMIT = 5;

export function areSalvagersHostile({ root }: RunScope): boolean {
  return root.get(Voyage).reputation < 0;
}

export const scrap: ChangeRule = {
  apply({ root }, { amount = 0 }) {
    root.edit(Voyage).scrap = Math.max(0, root.get(Voyage).scrap + amount);
  },
  describe: (_, { amount = 0 }) => ({
    title: `${signed(amount)} scrap`,
    text: 'Scrap is what traders take.',
  }),
};

export const reputation: ChangeRule = {
  apply({ root }, { amount = 0 }) {
    const voyage = root.edit(Voyage);
    voyage.reputation = Math.max(-REPUTATION_LIMIT, Math.min(REPUTATION_LIMIT, voyage.reputation + amount));
  },
  describe: (_, { amount = 0 }) => ({
    title: `${signed(amount)} reputation`,
    text: 'Prices fall as it rises. Below zero, salvagers attack on sight.',
  }),
};

/** A positive amount is how many steps the pirate fleet gains. */
export const pursuit: ChangeRule = {
  apply({ root }, { amount = 0 }) {
    root.edit(Voyage).lead = Math.max(0, root.get(Voyage).lead - amount);
  },
  describe(_, { amount = 0 }) {
    const steps = Math.abs(amount) === 1 ? 'a step' : `${Math.abs(amount)} steps`;
    return {
      title: `The pirate fleet ${amount > 0 ? 'gains' : 'loses'} ${steps}`,
      text: 'If it draws level, it ambushes your next jump.',
    };
  },
};
