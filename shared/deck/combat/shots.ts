import type { Point } from '../../core/geometry.ts';
import { entityId, type Entity } from '../../ecs/entity.ts';
import type { AttackModel } from '../model/blueprints.ts';
import { Aggressor, Body } from '../model/components.ts';
import type { DeckScope, Proc } from '../model/scope.ts';
import { isUp } from '../people/senses.ts';
import { defineProc } from '../scheduler/scheduler.ts';
import { positionOf, setPose, tileOf } from '../space/body.ts';
import { victimsOf } from './spread.ts';
import { mightOf, strike } from './strike.ts';

/** Beams end at the chest. */
const CHEST_HEIGHT = 0.5;

const PARTIES = { source: entityId, target: entityId };

export function weaponOf({ content }: DeckScope, entity: Entity): AttackModel {
  return content.weapons.get(entity.get(Aggressor).weapon);
}

export function chestOf(scope: DeckScope, entity: Entity): Point {
  const { x, y } = positionOf(scope, entity);
  return { x, y: y - CHEST_HEIGHT };
}

/** An aimed shot is dropped if either party is gone, or the target has got behind a wall. */
function whileAimed(
  run: (scope: DeckScope, source: Entity, target: Entity, weapon: AttackModel) => void,
): Proc<{ source: number; target: number }>['run'] {
  return (scope, ids) => {
    const source = scope.world.find(ids.source);
    const target = scope.world.find(ids.target);
    if (!isUp(source) || !isUp(target) || !scope.terrain.hasLine(tileOf(source), tileOf(target))) return;
    run(scope, source, target, weaponOf(scope, source));
  };
}

/** Turns the attack's pose into its recoil, unless something else has taken the body since. */
export function recoil(scope: DeckScope, source: Entity, { pose }: AttackModel): void {
  if (source.get(Body).pose === pose) setPose(scope, source, 'fire');
}

export const beamProc = defineProc(
  'beam',
  PARTIES,
  whileAimed((scope, source, target, weapon) => {
    if (!('beam' in weapon.delivery)) return;
    const feet = positionOf(scope, source);
    const to = chestOf(scope, target);
    const from = { x: feet.x + (to.x < feet.x ? -1 : 1) * weapon.offset.x, y: feet.y + weapon.offset.y };
    recoil(scope, source, weapon);
    scope.emit({ type: 'beam', source: source.id, style: weapon.delivery.beam, from, to });
  }),
);

export const hitProc = defineProc(
  'hit',
  PARTIES,
  whileAimed((scope, source, target, weapon) => {
    const attack = { source: source.id, weapon, origin: tileOf(source), might: mightOf(scope, source) };
    let from: Point | undefined;
    for (const victim of victimsOf(scope, source, target, weapon)) {
      if (weapon.spread === 'chain') {
        const to = chestOf(scope, victim);
        if (from) scope.emit({ type: 'beam', source: source.id, style: 'arc', from, to });
        from = to;
      }
      strike(scope, attack, victim);
    }
  }),
);
