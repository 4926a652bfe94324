import { CONSOLATION, settle, settleAll } from './changes/table.ts';
import type { Change } from './model/change.ts';
import type { RewardKind, SceneOf } from './model/scene.ts';
import { levelOf, luck, type RunScope } from './model/scope.ts';

const COMMON: Change = { kind: 'module', rarity: 'common' };
const RARE: Change = { kind: 'module', rarity: 'rare' };
const UPGRADE: Change = { kind: 'upgrade' };

/** In order of preference. The first is what the map promises, and those past the third stand in when one cannot be had. */
const OFFERS: Readonly<Record<RewardKind, readonly Change[]>> = {
  module: [COMMON, COMMON, UPGRADE, COMMON],
  rare: [RARE, RARE, COMMON, UPGRADE],
  upgrade: [UPGRADE, UPGRADE, COMMON, COMMON, COMMON],
  drone: [{ kind: 'drone' }, UPGRADE, COMMON, COMMON, COMMON],
  crew: [{ kind: 'recruit' }, { kind: 'weapon' }, { kind: 'trait' }, COMMON, COMMON],
};

export function drawReward(
  scope: RunScope,
  kind: RewardKind,
  title: string,
  salvage: number,
): SceneOf<'reward'> {
  const offers = settleAll(scope, OFFERS[kind]).slice(0, levelOf(scope).offers);
  return { kind: 'reward', title, offers, salvage };
}

/** What a boarding is fought for: a recruit if one is needed, or else a drone or a module. */
export function drawPrize(scope: RunScope, kind?: RewardKind | null): Change {
  const wanted = kind
    ? OFFERS[kind]
    : [
        { kind: 'recruit' } as const,
        luck(scope, 'rewards').pick<Change>([RARE, RARE, { kind: 'drone' }]),
        RARE,
      ];
  for (const change of wanted) {
    const prize = settle(scope, change);
    if (prize) return prize;
  }
  return CONSOLATION;
}

export function drawShop(scope: RunScope): SceneOf<'shop'> {
  const patch: Change = { kind: 'hull', amount: 15 };
  const wanted = [
    COMMON,
    COMMON,
    RARE,
    UPGRADE,
    { kind: 'drone' },
    { kind: 'weapon' },
    { kind: 'recruit' },
    patch,
  ] as const;
  return { kind: 'shop', wares: settleAll(scope, wanted) };
}

export function drawDock(scope: RunScope): SceneOf<'dock'> {
  return {
    kind: 'dock',
    upgrades: settleAll(scope, [UPGRADE, UPGRADE]),
    volunteer: settle(scope, { kind: 'recruit' }) ?? null,
  };
}
