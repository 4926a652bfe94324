import { STATIONS } from '../../deck/model/keys.ts';
import { blame, meet, remarkOn } from '../chronicle.ts';
import { intactStations } from '../crew.ts';
import { MOST_MODULES, Rocket } from '../model/components.ts';
import { known } from '../model/known.ts';
import { allowed, signed, type ChangeRule } from './rule.ts';

export const hull: ChangeRule = {
  candidates({ root }, change) {
    const isWhole = root.get(Rocket).hull === root.get(Rocket).maxHull;
    return isWhole && (change.amount ?? 0) > 0 ? [] : [change];
  },
  apply(scope, { amount = 0 }, cause) {
    const rocket = scope.root.edit(Rocket);
    // Only a battle can take the last point, so that no run ends on a line of text.
    const after = Math.max(1, Math.min(rocket.maxHull, rocket.hull + amount));
    if (after < rocket.hull) blame(scope, cause, rocket.hull - after);
    rocket.hull = after;
  },
  describe: (_, { amount = 0 }) => ({
    title: `${signed(amount)} hull`,
    text: amount < 0 ? 'The Rocket is damaged.' : 'The Rocket is mended, up to its full hull.',
  }),
};

export const maxHull: ChangeRule = {
  apply({ root }, { amount = 0 }) {
    const rocket = root.edit(Rocket);
    rocket.maxHull = Math.max(1, rocket.maxHull + amount);
    rocket.hull = Math.min(rocket.maxHull, rocket.hull + Math.max(0, amount));
  },
  describe: (_, { amount = 0 }) => ({
    title: `${signed(amount)} full hull`,
    text: 'For the rest of the run.',
  }),
};

export const module: ChangeRule = {
  candidates({ root, content }, change) {
    const fits = content.modules.all.filter(
      ({ key, rarity }) => !root.get(Rocket).modules.includes(key) && (change.rarity ?? rarity) === rarity,
    );
    return allowed(
      change,
      fits.map(({ key }) => key),
    );
  },
  apply(scope, change) {
    const key = known(change.key);
    const { modules } = scope.root.edit(Rocket);
    meet(scope, 'module', [key]);
    if (modules.length >= MOST_MODULES) return;
    modules.push(key);
    remarkOn(scope, 'module');
  },
  leadsTo: ({ root }, { key }) =>
    root.get(Rocket).modules.includes(known(key)) ? undefined : { kind: 'refit', module: known(key) },
  describe({ content }, { key, rarity }) {
    if (!key)
      return {
        title: rarity === 'rare' ? 'A rare module' : 'A module',
        text: 'It changes a rule of every battle.',
      };
    const { name, text } = content.modules.get(key);
    return { title: name, text };
  },
};

export const loseModule: ChangeRule = {
  candidates: ({ root }, change) => allowed(change, root.get(Rocket).modules),
  apply({ root }, { key }) {
    root.edit(Rocket).modules = root.get(Rocket).modules.filter((other) => other !== key);
  },
  describe({ content }, { key }) {
    if (!key) return { title: 'Lose a module', text: 'One of yours, at random.' };
    const { name, text } = content.modules.get(key);
    return { title: `Lose ${name}`, text };
  },
};

export const wreckStation: ChangeRule = {
  candidates: (scope, change) => allowed(change, intactStations(scope)),
  apply: ({ root }, { key }) =>
    root.edit(Rocket).wrecked.push(known(STATIONS.find((station) => station === key))),
  describe: (_, { key }) => ({
    title: key ? `The ${key} is wrecked` : 'A station is wrecked',
    text: 'It gives no bonus until it is mended at a dock.',
  }),
};

export const mendStations: ChangeRule = {
  candidates: ({ root }, change) => (root.get(Rocket).wrecked.length > 0 ? [change] : []),
  apply: ({ root }) => root.edit(Rocket).wrecked.splice(0),
  describe: () => ({ title: 'Stations mended', text: 'Every wrecked station works again.' }),
};
