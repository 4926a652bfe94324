import type { FighterBlueprint } from '../model/blueprints.ts';
import { DeckRoot, Goal, Hunter, Muster, Reputation, Worker } from '../model/components.ts';
import { pick, rollBetween } from '../model/dice.ts';
import type { DeckScope } from '../model/scope.ts';
import type { MeleeSetup } from '../model/setup.ts';
import { seconds } from '../model/time.ts';
import { spawnFighter } from '../people/spawn.ts';
import { isGoodFooting } from '../space/body.ts';
import type { Camp } from '../space/crowd.ts';

export const TILES_PER_FIGHTER = { melee: 9, loadTest: 6 } as const;
const LONGEST_MELEE = seconds(240);
/** The share of the deck's length that each side of a melee starts in. */
const HOME_GROUND = 0.42;

function recruits({ content, root }: DeckScope, camp: Camp): FighterBlueprint[] {
  const { civs } = root.get(Muster);
  return content.fighters.all.filter(({ civ, skill, pace, weapon }) =>
    camp === 'officers' ? skill : civs.some((other) => other === civ) && pace !== null && weapon,
  );
}

function findGround(scope: DeckScope, camp: Camp): number {
  const { width, height } = scope.plan;
  const depth = scope.root.get(DeckRoot).mission === 'melee' ? Math.floor(width * HOME_GROUND) : width - 1;
  for (;;) {
    const x = rollBetween(scope, 0, depth);
    const tile = scope.terrain.tileAt({
      x: camp === 'officers' ? x : width - 1 - x,
      y: rollBetween(scope, 0, height - 1),
    });
    if (isGoodFooting(scope, tile)) return tile;
  }
}

/** Brings each side up to its half of the fighters. */
export function fillRanks(scope: DeckScope): void {
  const half = scope.root.get(Muster).fighters / 2;
  for (const camp of ['officers', 'others'] as const) {
    const wanted = camp === 'officers' ? Math.ceil(half) : Math.floor(half);
    while (scope.crowd.count(camp) < wanted) {
      const blueprint = pick(scope, recruits(scope, camp));
      if (!blueprint) throw new Error('No kind of fighter can take that side.');
      const fighter = spawnFighter(scope, blueprint, findGround(scope, camp))
        .set(Hunter, { alerted: true })
        .remove(Worker);
      if (camp === 'others') fighter.set(Goal);
    }
  }
}

export function musterMelee(scope: DeckScope, { mission, fighters, civs }: MeleeSetup): void {
  const { root } = scope;
  root.set(Muster, { fighters, civs }).set(Reputation, { pirates: -1, salvagers: -1, security: -1 });
  Object.assign(root.edit(DeckRoot), {
    autopilot: true,
    deadline: mission === 'melee' ? LONGEST_MELEE : null,
  });
  fillRanks(scope);
}
