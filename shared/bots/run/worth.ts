import { sum } from '../../core/lists.ts';
import type { Change, ChangeKind } from '../../run/model/change.ts';
import { MOST_MODULES } from '../../run/model/components.ts';
import type { OptionView, RunView } from '../../run/view/types.ts';

// All in scrap.
const FLAT: Partial<Record<ChangeKind, number>> = {
  loseModule: -60,
  upgrade: 48,
  wreckStation: -30,
  recruit: 70,
  weapon: 12,
  trait: 15,
  injure: -20,
  loseOfficer: -110,
  battle: 10,
  boarding: 20,
};
const SCHOOL_FELLOW = 12;

export type SchoolOf = (module: string) => string;

/** A point of hull is worth more the fewer are left. */
export function hullWorth({ rocket }: RunView): number {
  return 1 + 4 * (1 - rocket.hull / rocket.maxHull);
}

function moduleWorth(view: RunView, { key, rarity }: Change, schoolOf: SchoolOf): number {
  const fellows = view.modules.filter((owned) => owned.key !== key && key && owned.school === schoolOf(key));
  return (rarity === 'rare' ? 95 : 68) + fellows.length * SCHOOL_FELLOW;
}

function changeWorth(view: RunView, change: Change, schoolOf: SchoolOf): number {
  const { rocket, modules, drones, officers, stations, lead } = view;
  const { kind, amount = 0 } = change;
  const owned = modules.find(({ key }) => key === change.key);
  if (kind === 'scrap') return amount;
  if (kind === 'hull') return Math.min(amount, rocket.maxHull - rocket.hull) * hullWorth(view);
  if (kind === 'maxHull') return amount * (1 + hullWorth(view));
  if (kind === 'module')
    return moduleWorth(view, change, schoolOf) * (modules.length < MOST_MODULES ? 1 : 0.3);
  if (kind === 'loseModule' && owned) return -0.3 * moduleWorth(view, { kind, ...owned }, schoolOf);
  if (kind === 'drone') return drones.length < 4 ? 55 : 25;
  if (kind === 'mendDrones') return sum(drones, ({ hull, maxHull }) => maxHull - hull) / 3;
  if (kind === 'mendStations') return sum(stations, ({ trouble }) => (trouble === 'wrecked' ? 30 : 0));
  if (kind === 'rest') return sum(officers, ({ injury }) => (injury ? 15 : 0));
  if (kind === 'reputation') return amount * 12;
  if (kind === 'pursuit') return -amount * (lead > 1 ? 10 : 25 * hullWorth(view));
  return FLAT[kind] ?? 0;
}

/** What an option can be expected to bring, less its cost. */
export function optionWorth(view: RunView, { outcomes, cost }: OptionView, schoolOf: SchoolOf): number {
  const expected = sum(
    outcomes,
    ({ percent, changes }) =>
      (percent / 100) * sum(changes, ({ change }) => changeWorth(view, change, schoolOf)),
  );
  return expected - cost;
}

/** The prize of a boarding, less its risk to a crew in this state. */
export function raidWorth(view: RunView, prize: Change, schoolOf: SchoolOf, skill: number): number {
  const fitness = sum(view.officers, ({ health, injury }) => (health / 100) * (injury ? 0.7 : 1)) / 4;
  const odds = skill * Math.min(1, fitness * 1.15);
  return odds * changeWorth(view, prize, schoolOf) - (1 - odds) * 110;
}
