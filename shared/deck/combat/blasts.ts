import { entityId, type Entity } from '../../ecs/entity.ts';
import { z } from '../../zod.ts';
import type { AttackModel, Blast } from '../model/blueprints.ts';
import type { DeckScope } from '../model/scope.ts';
import { couldFight } from '../people/hostility.ts';
import { isUp } from '../people/senses.ts';
import { defineProc, schedule } from '../scheduler/scheduler.ts';
import { tileOf } from '../space/body.ts';
import { recoil } from './shots.ts';
import { mightOf, strike } from './strike.ts';

export function blastOf({ key, delivery }: AttackModel): Blast {
  if ('beam' in delivery) throw new Error(`The weapon "${key}" has no blast.`);
  return delivery;
}

export const blastProc = defineProc(
  'blast',
  { source: entityId, weapon: z.string(), might: z.number(), origin: z.int(), tile: z.int(), since: z.int() },
  (scope, { source, might, tile, origin, ...data }) => {
    const weapon = scope.content.weapons.get(data.weapon);
    const { style, radius, loose } = blastOf(weapon);
    const owner = scope.world.find(source);
    if (!loose && !isUp(owner)) return;
    if (isUp(owner)) recoil(scope, owner, weapon);
    scope.emit({ type: 'blast', style, at: scope.terrain.pointOf(tile), radius });
    for (const victim of scope.crowd.around(tile, radius)) {
      const isHit = loose ? victim !== owner : owner && couldFight(owner, victim);
      if (isHit) strike(scope, { source, weapon, origin, might }, victim);
    }
  },
);

/** Marks the ground, and hits whoever is there when the weapon's wind-up has run out. */
export function telegraph(scope: DeckScope, source: Entity, weapon: AttackModel, tile: number): void {
  schedule(scope, weapon.windup, blastProc, {
    source: source.id,
    weapon: weapon.key,
    might: mightOf(scope, source),
    origin: tileOf(source),
    tile,
    since: scope.now,
  });
}
