import { Random } from '../../core/random.ts';
import type { Change, ChangeKind } from '../model/change.ts';
import type { Scene } from '../model/scene.ts';
import { cue, luck, type RunScope } from '../model/scope.ts';
import * as crew from './crew.ts';
import { drone, mendDrones, upgrade } from './drones.ts';
import { battle, boarding } from './fights.ts';
import { hull, loseModule, maxHull, mendStations, module, wreckStation } from './rocket.ts';
import type { ChangeRule, Wording } from './rule.ts';
import { pursuit, reputation, scrap } from './standing.ts';

const RULES: Readonly<Record<ChangeKind, ChangeRule>> = {
  scrap,
  hull,
  maxHull,
  module,
  loseModule,
  drone,
  upgrade,
  mendDrones,
  wreckStation,
  mendStations,
  recruit: crew.recruit,
  weapon: crew.weapon,
  trait: crew.trait,
  injure: crew.injure,
  loseOfficer: crew.loseOfficer,
  rest: crew.rest,
  reputation,
  pursuit,
  battle,
  boarding,
};

/** What is paid instead of a find for which there is no room, or none left. */
export const CONSOLATION: Change = { kind: 'scrap', amount: 20 };
const FINDS: readonly ChangeKind[] = ['module', 'drone', 'upgrade', 'recruit', 'weapon', 'trait'];

function isSameFind(a: Change, b: Change): boolean {
  return FINDS.includes(a.kind) && a.kind === b.kind && a.key === b.key && a.recruit === b.recruit;
}

/** Asking draws on none of the run's luck. */
export function canHappen(scope: RunScope, change: Change): boolean {
  const { candidates } = RULES[change.kind];
  return !candidates || candidates(scope, change, Random.seeded('', 'asking')).length > 0;
}

/** What becomes of a change that cannot happen. */
export function insteadOf({ kind }: Change): Change | undefined {
  return FINDS.includes(kind) ? CONSOLATION : undefined;
}

/** Fills in what the change leaves unnamed, avoiding `others`. Gives nothing if it cannot happen now. */
export function settle(scope: RunScope, change: Change, others: readonly Change[] = []): Change | undefined {
  const { candidates } = RULES[change.kind];
  if (!candidates) return change;
  const random = luck(scope, 'rewards');
  const fresh = candidates(scope, change, random).filter(
    (one) => !others.some((other) => isSameFind(one, other)),
  );
  return fresh.length > 0 ? random.pick(fresh) : undefined;
}

/** Settles as many different things as the list asks for and the run has room for. */
export function settleAll(scope: RunScope, wanted: readonly Change[]): Change[] {
  const settled: Change[] = [];
  for (const change of wanted) {
    const one = settle(scope, change, settled);
    if (one) settled.push(one);
  }
  return settled;
}

export function describe(scope: RunScope, change: Change): Wording {
  return RULES[change.kind].describe(scope, change);
}

export interface Told extends Wording {
  readonly change: Change;
}

/** Settles and applies each change in turn, cues the scenes that they lead to, and says what really happened. */
export function undergo(scope: RunScope, changes: readonly Change[], cause: string): Told[] {
  const told: Told[] = [];
  const scenes: Scene[] = [];
  for (const wanted of changes) {
    const earlier = told.map(({ change }) => change);
    const change = settle(scope, wanted, earlier) ?? insteadOf(wanted);
    if (!change) continue;
    const { apply, leadsTo } = RULES[change.kind];
    told.push({ change, ...describe(scope, change) });
    apply?.(scope, change, cause);
    const scene = leadsTo?.(scope, change, cause);
    if (scene) scenes.push(scene);
  }
  cue(scope, ...scenes);
  return told;
}
