import type { Entity } from '../../ecs/entity.ts';
import { CIVS, Reputation, Salvage, Stance } from '../model/components.ts';
import { OTHER_CIVS, type CivKey, type StanceKey } from '../model/keys.ts';
import type { DeckScope } from '../model/scope.ts';
import { tileOf } from '../space/body.ts';
import { campOf } from '../space/crowd.ts';

const KIN_RADIUS = 6;

export function civOf(entity: Entity): CivKey {
  for (const civ of OTHER_CIVS) if (entity.has(CIVS[civ])) return civ;
  return 'officers';
}

export function stanceOf({ root }: DeckScope, entity: Entity): StanceKey {
  const own = entity.find(Stance);
  if (own) return own.stance;
  const civ = civOf(entity);
  return civ === 'officers' || root.get(Reputation)[civ] < 0 ? 'hostile' : 'neutral';
}

/** The other civs never fight one another. */
export function couldFight(a: Entity, b: Entity): boolean {
  return campOf(a) !== campOf(b);
}

export function areFoes(scope: DeckScope, a: Entity, b: Entity): boolean {
  return couldFight(a, b) && stanceOf(scope, campOf(a) === 'officers' ? b : a) === 'hostile';
}

/** A neutral answers an attack, and so do those of its civ who see it. */
export function provoke(scope: DeckScope, victim: Entity, attacker: Entity): void {
  if (!couldFight(victim, attacker) || stanceOf(scope, victim) === 'hostile') return;
  const civ = civOf(victim);
  if (civ === 'salvagers') scope.root.edit(Salvage).provoked = true;
  for (const kin of scope.crowd.around(tileOf(victim), KIN_RADIUS)) {
    if (civOf(kin) === civ) kin.set(Stance, { stance: 'hostile' });
  }
}
