import { announce } from '../../../battle/effects/trait-effects.ts';
import type { Module } from '../../../battle/model/blueprints.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import type { Reach, Trait } from '../../../battle/model/triggers.ts';
import type { Entity } from '../../../ecs/entity.ts';

/** Shows a module at work on a ship, where the events that follow would not say why. */
export type Announce = (scope: BattleScope, ship: Entity) => void;

/** What a module does. Unless it says otherwise, only the Rocket bears it. */
type Rules = Omit<Trait, 'key' | 'name'> & { readonly reach?: Reach };

type Draft = Omit<Module, 'key' | 'school'>;

/** A way to build a winning ship. */
export interface School {
  readonly key: string;
  readonly name: string;
  readonly blurb: string;
  readonly modules: readonly Module[];
}

function drafter(rarity: Module['rarity']): (name: string, rules: (announceIt: Announce) => Rules) => Draft {
  return (name, rules) => ({
    kind: 'module',
    reach: 'rocket',
    rarity,
    name,
    ...rules((scope, ship) => announce(scope, ship, name)),
  });
}

export const common = drafter('common');
export const rare = drafter('rare');

/** A module's key names it in saves and names its art, so it must never change. */
export function defineSchool(
  school: Omit<School, 'modules'>,
  drafts: Readonly<Record<string, Draft>>,
): School {
  const modules = Object.entries(drafts).map(([key, draft]) => ({ ...draft, key, school: school.key }));
  return { ...school, modules };
}
