import type { Encounter } from '../../shared/battle/model/blueprints.ts';
import type { Change } from '../../shared/run/model/change.ts';
import type { RunContent, RunEvent, Sector } from '../../shared/run/model/content.ts';

export function keysOf(entries: readonly { readonly key: string }[]): string[] {
  return entries.map(({ key }) => key);
}

export function classesOf({ deck }: RunContent): string[] {
  return keysOf(deck.fighters.all.filter(({ skill }) => skill));
}

export function fightsOf({ battles, elites, bosses }: Sector): Encounter[] {
  return [...battles, ...elites, ...bosses];
}

export function shipsOf({ opening, waiting = [], hangar = [], wards = [] }: Encounter): string[] {
  return keysOf([...opening, ...waiting, ...hangar, ...wards]);
}

export function changesOf({ choices }: RunEvent): Change[] {
  return choices.flatMap(({ outcomes }) => outcomes.flatMap(({ changes }) => changes));
}

/** Those of `keys` that are not among `known`, each once. */
export function outside(keys: Iterable<string>, known: Iterable<string>): string[] {
  return [...new Set(keys).difference(new Set(known))];
}
