import type { DataOf, DeepReadonly } from '../../ecs/component.ts';
import { enlist, injure as injureOfficer, LOOKS, loseOfficer as lose, officersOf } from '../crew.ts';
import type { Change } from '../model/change.ts';
import { Chronicle, FULL_HEALTH, MOST_OFFICERS, Officer } from '../model/components.ts';
import type { RunScope } from '../model/scope.ts';
import { allowed, named, type ChangeRule } from './rule.ts';

const MOST_TRAITS = 3;

type OfficerData = DeepReadonly<DataOf<typeof Officer>>;

/** The change for each officer, with each key that suits them. */
function forEachOfficer(
  scope: RunScope,
  change: Change,
  keysFor: (officer: OfficerData) => readonly string[],
): Change[] {
  return officersOf(scope)
    .filter(({ id }) => (change.officer ?? id) === id)
    .flatMap((entity) => allowed({ ...change, officer: entity.id }, keysFor(entity.get(Officer))));
}

function nameOf({ world }: RunScope, { officer }: Change): string {
  return (officer && world.find(officer)?.get(Officer).name) || 'An officer';
}

export const recruit: ChangeRule = {
  candidates(scope, change, random) {
    const aboard = officersOf(scope).map((entity) => entity.get(Officer));
    if (aboard.length >= MOST_OFFICERS) return [];
    if (change.recruit) return [change];
    const takenNames = [...aboard.map(({ name }) => name), ...scope.root.get(Chronicle).fallen];
    const applicants = [1, 2, 3].flatMap(() => scope.content.drawSquad(random));
    return applicants
      .filter((one) => !takenNames.includes(one.name) && aboard.every((other) => other.class !== one.class))
      .map(({ name, class: kind, traits = [] }) => ({
        ...change,
        recruit: { name, class: kind, traits: [...traits], look: random.integer(0, LOOKS - 1) },
      }));
  },
  apply: (scope, change) => enlist(scope, named(change.recruit)),
  describe({ content: { deck } }, { recruit: who }) {
    if (!who) return { title: 'A recruit', text: 'An officer joins you, if you are short of one.' };
    const traits = who.traits.map((key) => `${deck.traits.get(key).name}: ${deck.traits.get(key).blurb}`);
    return { title: `${who.name}, ${deck.fighters.get(who.class).name}`, text: traits.join(' ') };
  },
};

export function weaponOf({ content }: RunScope, officer: OfficerData): string {
  return officer.weapon ?? named(content.deck.fighters.get(officer.class).weapon).key;
}

export const weapon: ChangeRule = {
  candidates: (scope, change) =>
    forEachOfficer(scope, change, (officer) =>
      scope.content.finds.weapons.filter((key) => key !== weaponOf(scope, officer)),
    ),
  apply({ world }, change) {
    world.get(named(change.officer)).edit(Officer).weapon = named(change.key);
  },
  describe(scope, change) {
    if (!change.key) return { title: 'A weapon', text: 'One officer is armed anew.' };
    const { name, blurb } = scope.content.deck.weapons.get(change.key);
    return { title: change.officer ? `${name} for ${nameOf(scope, change)}` : name, text: blurb };
  },
};

export const trait: ChangeRule = {
  candidates: (scope, change) =>
    forEachOfficer(scope, change, ({ traits }) =>
      traits.length < MOST_TRAITS ? scope.content.finds.traits.filter((key) => !traits.includes(key)) : [],
    ),
  apply: ({ world }, change) => world.get(named(change.officer)).edit(Officer).traits.push(named(change.key)),
  describe(scope, change) {
    if (!change.key) return { title: 'A trait', text: 'One officer learns something.' };
    const { name, blurb } = scope.content.deck.traits.get(change.key);
    return { title: `${nameOf(scope, change)} becomes ${name}`, text: blurb };
  },
};

export const injure: ChangeRule = {
  candidates: (scope, change) => forEachOfficer(scope, change, () => scope.content.finds.injuries),
  apply: (scope, change) => injureOfficer(scope, scope.world.get(named(change.officer)), named(change.key)),
  describe(scope, change) {
    const injury = change.key && scope.content.deck.traits.get(change.key);
    const cost = 'Their station gives no bonus until they recover.';
    return {
      title: `${nameOf(scope, change)} is injured`,
      text: injury ? `${injury.name}: ${injury.blurb} ${cost}` : cost,
    };
  },
};

export const loseOfficer: ChangeRule = {
  candidates: (scope, change) =>
    officersOf(scope).flatMap(({ id }) =>
      (change.officer ?? id) === id ? [{ ...change, officer: id }] : [],
    ),
  apply: (scope, change) => lose(scope, scope.world.get(named(change.officer))),
  describe: (scope, change) => ({
    title: `${nameOf(scope, change)} is lost`,
    text: 'With no officer left, the run ends.',
  }),
};

export const rest: ChangeRule = {
  apply(scope) {
    for (const entity of officersOf(scope)) {
      Object.assign(entity.edit(Officer), { health: FULL_HEALTH, injury: null, convalescence: 0 });
    }
  },
  describe: () => ({
    title: 'The crew recovers',
    text: 'Every officer is healed, and every injury is gone.',
  }),
};
