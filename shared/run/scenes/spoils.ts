import { describe } from '../changes/table.ts';
import { Rocket } from '../model/components.ts';
import type { SceneOf } from '../model/scene.ts';
import type { RunScope } from '../model/scope.ts';
import { surely, type Option } from './option.ts';

/** For whoever wants none of a victory's offers. */
const SCRAP_INSTEAD = 15;
const HULK_SCRAP = 15;
const LOOT_PER_SHIP = 15;
const SPARE_MODULE_SCRAP = 10;

export function rewardOptions(scope: RunScope, { offers }: SceneOf<'reward'>): Option[] {
  return [
    ...offers.map((offer): Option => ({
      label: describe(scope, offer).title,
      outcomes: surely(offer),
      role: 'take',
    })),
    { label: 'Take scrap', outcomes: surely({ kind: 'scrap', amount: SCRAP_INSTEAD }) },
  ];
}

/** A crippled ship takes time to board, which a derelict on the route does not. */
export function hulkOptions({ raid, ship }: SceneOf<'hulk'>): Option[] {
  const leadsTo = { kind: 'boarding', raid } as const;
  return ship
    ? [
        { label: 'Board it', outcomes: surely({ kind: 'pursuit', amount: 1 }), leadsTo, role: 'take' },
        { label: 'Scrap it', outcomes: surely({ kind: 'scrap', amount: HULK_SCRAP }) },
      ]
    : [
        { label: 'Board it', outcomes: surely(), leadsTo, role: 'take' },
        { label: 'Fly on', outcomes: surely() },
      ];
}

export function surrenderOptions({ ships }: SceneOf<'surrender'>): Option[] {
  return [
    { label: 'Spare them', outcomes: surely({ kind: 'reputation', amount: 1 }), role: 'take' },
    {
      label: 'Loot them',
      outcomes: surely(
        { kind: 'scrap', amount: LOOT_PER_SHIP * ships.length },
        { kind: 'reputation', amount: -1 },
      ),
    },
  ];
}

/** The Rocket is full: one module has to go. */
export function refitOptions(scope: RunScope, { module }: SceneOf<'refit'>): Option[] {
  const { modules } = scope.content;
  const swaps = scope.root.get(Rocket).modules.map((key) => ({
    label: `Replace ${modules.get(key).name}`,
    outcomes: surely({ kind: 'loseModule', key }, { kind: 'module', key: module }),
  }));
  return [
    ...swaps,
    {
      label: `Sell ${modules.get(module).name}`,
      outcomes: surely({ kind: 'scrap', amount: SPARE_MODULE_SCRAP }),
    },
  ];
}
