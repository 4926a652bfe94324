import { sum } from '../../core/lists.ts';
import { winningsOf } from '../../run/fights/deck.ts';
import type { Change, ChangeKind } from '../../run/model/change.ts';
import { MOST_MODULES, MOST_OFFICERS } from '../../run/model/components.ts';
import type { Raid } from '../../run/model/scene.ts';
import type { ChangeView, OptionView, RunView } from '../../run/view/types.ts';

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
const SCHOOL_FELLOW = 15;
const LOST_BOARDING = 90;

export type SchoolOf = (module: string) => string;

/** A point of hull is worth more the fewer are left. */
export function hullWorth({ rocket }: RunView): number {
  return 1 + 4 * (1 - rocket.hull / rocket.maxHull);
}

function moduleWorth(
  view: RunView,
  { key, rarity }: Pick<Change, 'key' | 'rarity'>,
  schoolOf: SchoolOf,
): number {
  const fellows = view.modules.filter((owned) => owned.key !== key && key && owned.school === schoolOf(key));
  return (rarity === 'rare' ? 95 : 68) + fellows.length * SCHOOL_FELLOW;
}

/** What a full Rocket would have to give up to make room for a module. */
function displacedWorth(view: RunView, schoolOf: SchoolOf): number {
  const worths = view.modules.map((owned) => moduleWorth(view, owned, schoolOf));
  return worths.length < MOST_MODULES ? 0 : Math.min(...worths);
}

function changeWorth(view: RunView, change: Change, schoolOf: SchoolOf): number {
  const { rocket, modules, drones, officers, stations, lead } = view;
  const { kind, amount = 0 } = change;
  const owned = modules.find(({ key }) => key === change.key);
  if (kind === 'scrap') return amount;
  if (kind === 'hull') return Math.min(amount, rocket.maxHull - rocket.hull) * hullWorth(view);
  if (kind === 'maxHull') return amount * (1 + hullWorth(view));
  if (kind === 'module')
    return Math.max(0, moduleWorth(view, change, schoolOf) - displacedWorth(view, schoolOf));
  if (kind === 'loseModule' && owned) return -moduleWorth(view, owned, schoolOf);
  if (kind === 'drone') return drones.length < 4 ? 55 : 25;
  if (kind === 'mendDrones') return sum(drones, ({ hull, maxHull }) => maxHull - hull) / 3;
  if (kind === 'mendStations') return sum(stations, ({ trouble }) => (trouble === 'wrecked' ? 30 : 0));
  if (kind === 'rest') return sum(officers, ({ injury }) => (injury ? 15 : 0));
  if (kind === 'reputation') return amount * 12;
  if (kind === 'pursuit') return -amount * (lead > 1 ? 10 : 25 * hullWorth(view));
  return FLAT[kind] ?? 0;
}

function outcomeWorth(view: RunView, changes: readonly ChangeView[], schoolOf: SchoolOf): number {
  // A module that is given up leaves room for whatever comes with it.
  const lost = changes.find(({ change }) => change.kind === 'loseModule')?.change.key;
  const after = { ...view, modules: view.modules.filter(({ key }) => key !== lost) };
  return sum(changes, ({ change }) => changeWorth(change.kind === 'module' ? after : view, change, schoolOf));
}

/** What an option can be expected to bring, less its cost. */
export function optionWorth(view: RunView, { outcomes, cost }: OptionView, schoolOf: SchoolOf): number {
  return (
    sum(outcomes, ({ percent, changes }) => (percent / 100) * outcomeWorth(view, changes, schoolOf)) - cost
  );
}

/** The prize of a boarding, less its risk to a crew in this state. */
export function raidWorth(view: RunView, raid: Raid, schoolOf: SchoolOf, skill: number): number {
  const fitness =
    sum(view.officers, ({ health, injury }) => (health / 100) * (injury ? 0.7 : 1)) / MOST_OFFICERS;
  const odds = skill * Math.min(1, fitness * 1.15);
  return (
    odds * sum(winningsOf(raid), (change) => changeWorth(view, change, schoolOf)) - (1 - odds) * LOST_BOARDING
  );
}
