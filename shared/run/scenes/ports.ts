import { canHappen, describe } from '../changes/table.ts';
import type { Change, ChangeKind } from '../model/change.ts';
import { Voyage } from '../model/components.ts';
import type { SceneOf } from '../model/scene.ts';
import { levelOf, type RunScope } from '../model/scope.ts';
import { surely, type Option } from './option.ts';

const PRICES: Partial<Record<ChangeKind, number>> = {
  module: 55,
  upgrade: 45,
  drone: 70,
  weapon: 30,
  recruit: 50,
  hull: 25,
};
const RARE_PRICE = 90;
const DISCOUNT_PERCENT_PER_REPUTATION = 4;
const REST_REPAIR = 5;

function priceOf(scope: RunScope, { kind, rarity }: Change): number {
  const percent =
    levelOf(scope).pricePercent - scope.root.get(Voyage).reputation * DISCOUNT_PERCENT_PER_REPUTATION;
  return Math.round(((rarity === 'rare' ? RARE_PRICE : (PRICES[kind] ?? 0)) * percent) / 100);
}

export function shopOptions(scope: RunScope, scene: SceneOf<'shop'>): Option[] {
  const wares = scene.wares.map((ware) => ({
    label: describe(scope, ware).title,
    cost: priceOf(scope, ware),
    outcomes: surely(ware),
    leadsTo: { ...scene, wares: scene.wares.filter((other) => other !== ware) },
  }));
  return [...wares, { label: 'Leave', outcomes: surely(), role: 'leave' }];
}

/** A dock has time for one job. A volunteer comes aboard beside it. */
export function dockOptions(scope: RunScope, scene: SceneOf<'dock'>): Option[] {
  const { volunteer, upgrades } = scene;
  const repairs: Change[] = [{ kind: 'hull', amount: levelOf(scope).dockRepair }, { kind: 'mendStations' }];
  const rest = surely({ kind: 'rest' }, { kind: 'mendDrones' }, { kind: 'hull', amount: REST_REPAIR });
  const needsRepair = repairs.some((change) => canHappen(scope, change));
  const jobs: Option[] = [
    { label: 'Repair', outcomes: surely(...repairs), role: needsRepair ? 'take' : undefined },
    { label: 'Rest', outcomes: rest },
    ...upgrades.map((upgrade): Option => ({
      label: describe(scope, upgrade).title,
      outcomes: surely(upgrade),
      role: needsRepair ? undefined : 'take',
    })),
  ];
  if (!volunteer) return jobs;
  const leadsTo = { ...scene, volunteer: null };
  return [{ label: 'Sign on', outcomes: surely(volunteer), leadsTo, role: 'take' }, ...jobs];
}
