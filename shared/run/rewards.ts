import { best, itemAt } from '../core/lists.ts';
import { canHappen, CONSOLATION, settle, settleAll } from './changes/table.ts';
import type { Change } from './model/change.ts';
import { MOST_MODULES, Rocket } from './model/components.ts';
import type { RewardKind, SceneOf } from './model/scene.ts';
import { levelOf, luck, type RunScope } from './model/scope.ts';

const COMMON: Change = { kind: 'module', rarity: 'common' };
const RARE: Change = { kind: 'module', rarity: 'rare' };
const UPGRADE: Change = { kind: 'upgrade' };
const DRONE: Change = { kind: 'drone' };
const RECRUIT: Change = { kind: 'recruit' };
const WEAPON: Change = { kind: 'weapon' };
const TRAIT: Change = { kind: 'trait' };
const PATCH: Change = { kind: 'hull', amount: 15 };

/** In order of preference. The first is what the map promises, and those past the third stand in when one cannot be had. */
const OFFERS: Readonly<Record<RewardKind, readonly Change[]>> = {
  module: [COMMON, COMMON, UPGRADE, COMMON],
  rare: [RARE, RARE, COMMON, UPGRADE],
  upgrade: [UPGRADE, UPGRADE, TRAIT, WEAPON, COMMON],
  drone: [DRONE, UPGRADE, WEAPON, COMMON],
  crew: [RECRUIT, WEAPON, TRAIT, UPGRADE, COMMON, COMMON],
};

/** What a reward turns into when the run has no room for it, or there is none left. */
const STAND_INS: Partial<Record<RewardKind, RewardKind>> = {
  drone: 'upgrade',
  upgrade: 'module',
  rare: 'module',
};

/** The kind of reward that would really be given now, which is the one that the map shows. */
export function rewardOnOffer(scope: RunScope, kind: RewardKind): RewardKind {
  const standIn = STAND_INS[kind];
  return standIn && !canHappen(scope, itemAt(OFFERS[kind], 0)) ? rewardOnOffer(scope, standIn) : kind;
}

export function drawReward(
  scope: RunScope,
  kind: RewardKind,
  title: string,
  salvage: number,
): SceneOf<'reward'> {
  const offers = settleAll(scope, OFFERS[rewardOnOffer(scope, kind)]).slice(0, levelOf(scope).offers);
  return { kind: 'reward', title, offers, salvage };
}

/** The modules of the school that the Rocket has most of, rare ones first. */
function favouriteModules({ root, content }: RunScope): Change[] {
  const schools = root.get(Rocket).modules.map((key) => content.modules.get(key).school);
  const favourite = best(schools, (school) => schools.filter((other) => other === school).length);
  return content.modules.all
    .filter(({ school }) => school === favourite)
    .toSorted((a, b) => Number(b.rarity === 'rare') - Number(a.rarity === 'rare'))
    .map(({ key, rarity }) => ({ kind: 'module', key, rarity }));
}

function firstToBeHad(scope: RunScope, wanted: readonly Change[]): Change {
  const prize = wanted.find((change) => canHappen(scope, change));
  return (prize && settle(scope, prize)) ?? CONSOLATION;
}

export function drawDerelictPrize(scope: RunScope, kind: RewardKind): Change {
  return firstToBeHad(scope, OFFERS[rewardOnOffer(scope, kind)]);
}

/** What a crippled ship holds. A full Rocket is offered a module that suits it, or boarding would soon be pointless. */
export function drawPrize(scope: RunScope): Change {
  const isFull = scope.root.get(Rocket).modules.length >= MOST_MODULES;
  const cargo = isFull ? favouriteModules(scope) : [luck(scope, 'rewards').pick([RARE, RARE, DRONE])];
  return firstToBeHad(scope, [RECRUIT, ...cargo, RARE]);
}

export function drawShop(scope: RunScope): SceneOf<'shop'> {
  const wanted = [COMMON, COMMON, RARE, UPGRADE, DRONE, WEAPON, RECRUIT, PATCH];
  return { kind: 'shop', wares: settleAll(scope, wanted) };
}

export function drawDock(scope: RunScope): SceneOf<'dock'> {
  return {
    kind: 'dock',
    upgrades: settleAll(scope, [UPGRADE, UPGRADE]),
    volunteer: settle(scope, RECRUIT) ?? null,
  };
}
