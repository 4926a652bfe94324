import { FULL_HEALTH } from '../../deck/model/components.ts';
import type { DataOf, DeepReadonly } from '../../ecs/component.ts';
import {
  cure,
  drawRecruits,
  enlist,
  heal,
  injure as injureOfficer,
  loseOfficer as lose,
  officersOf,
} from '../crew.ts';
import type { Change } from '../model/change.ts';
import { Chronicle, MOST_OFFICERS, Officer } from '../model/components.ts';
import { known } from '../model/known.ts';
import type { RunScope } from '../model/scope.ts';
import { allowed, type ChangeRule } from './rule.ts';

const MOST_TRAITS = 3;
/** Enough that one of each class is sure to have a name that is not taken. */
const SQUADS_INTERVIEWED = 12;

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
    const applicants = change.recruit
      ? [change.recruit]
      : Array.from({ length: SQUADS_INTERVIEWED }, () => drawRecruits(scope, random)).flat();
    const suitable = applicants.filter((one) =>
      aboard.every((other) => other.class !== one.class && other.name !== one.name),
    );
    const strangers = suitable.filter(({ name }) => !scope.root.get(Chronicle).fallen.includes(name));
    return (strangers.length > 0 ? strangers : suitable).map((one) => ({ ...change, recruit: one }));
  },
  apply: (scope, change) => enlist(scope, known(change.recruit)),
  describe({ content: { deck } }, { recruit: who }) {
    if (!who) return { title: 'A recruit', text: 'An officer joins you, if you are short of one.' };
    const traits = who.traits.map((key) => `${deck.traits.get(key).name}: ${deck.traits.get(key).blurb}`);
    return { title: `${who.name}, ${deck.fighters.get(who.class).name}`, text: traits.join(' ') };
  },
};

export function weaponOf({ content }: RunScope, officer: OfficerData): string {
  return officer.weapon ?? known(content.deck.fighters.get(officer.class).weapon).key;
}

export const weapon: ChangeRule = {
  candidates: (scope, change) =>
    forEachOfficer(scope, change, (officer) =>
      scope.content.finds.weapons.filter((key) => key !== weaponOf(scope, officer)),
    ),
  apply({ world }, change) {
    world.get(known(change.officer)).edit(Officer).weapon = known(change.key);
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
  apply: ({ world }, change) => world.get(known(change.officer)).edit(Officer).traits.push(known(change.key)),
  describe(scope, change) {
    if (!change.key) return { title: 'A trait', text: 'One officer learns something.' };
    const { name, blurb } = scope.content.deck.traits.get(change.key);
    return { title: `${nameOf(scope, change)} becomes ${name}`, text: blurb };
  },
};

export const injure: ChangeRule = {
  candidates: (scope, change) => forEachOfficer(scope, change, () => scope.content.finds.injuries),
  apply: (scope, change) => injureOfficer(scope, scope.world.get(known(change.officer)), known(change.key)),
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
  apply: (scope, change) => lose(scope, scope.world.get(known(change.officer))),
  describe: (scope, change) => ({
    title: `${nameOf(scope, change)} is lost`,
    text: 'With no officer left, the run ends.',
  }),
};

export const rest: ChangeRule = {
  apply(scope) {
    for (const entity of officersOf(scope)) {
      heal(entity, FULL_HEALTH);
      cure(entity);
    }
  },
  describe: () => ({
    title: 'The crew recovers',
    text: 'Every officer is healed, and every injury is gone.',
  }),
};
