import { entityId, type Entity } from '../../ecs/entity.ts';
import { addSite } from '../jobs/sites.ts';
import { letGo, takeControl } from '../machines/control.ts';
import {
  Aggressor,
  Body,
  CIVS,
  Downed,
  Fighter,
  FULL_HEALTH,
  Officer,
  Orders,
  Salvage,
  Vulnerable,
  Worker,
} from '../model/components.ts';
import { pick } from '../model/dice.ts';
import type { ScrollerStyle } from '../model/keys.ts';
import { LADDER } from '../model/ladder.ts';
import type { DeckScope } from '../model/scope.ts';
import { isUp } from '../people/senses.ts';
import { addTrait, trigger } from '../people/traits.ts';
import { defineProc } from '../scheduler/scheduler.ts';
import { isVacant, positionOf, setPose, settle, tileOf } from '../space/body.ts';

const DOWNED = 'downed';
const REVIVED_HEALTH = 40;

export function showScroller(scope: DeckScope, target: Entity, style: ScrollerStyle, text: string): void {
  scope.emit({ type: 'scroller', target: target.id, at: positionOf(scope, target), style, text });
}

/** An officer bears one injury at a time. */
function injure(scope: DeckScope, officer: Entity): void {
  const injuries = scope.content.traits.all.filter(({ isInjury }) => isInjury);
  const { traits } = officer.get(Fighter);
  const injury = injuries.some(({ key }) => traits.includes(key)) ? undefined : pick(scope, injuries);
  if (injury) addTrait(officer, injury);
}

/** A downed officer is out of the crowd, so that a doorway is not blocked by whoever fell in it. */
function down(scope: DeckScope, officer: Entity): void {
  takeControl(scope, officer, DOWNED, LADDER.downed);
  setPose(scope, officer, 'fall');
  injure(scope, officer);
  officer.set(Downed).set(Orders, {}).edit(Officer).hasFallen = true;
  officer.edit(Worker).assignment = null;
  officer.edit(Aggressor).ordered = null;
  addSite(scope, tileOf(officer), ['revive'], officer);
  scope.emit({ type: 'downed', unit: officer.id });
}

/** Kills it, or downs it if it is an officer. */
export function fall(scope: DeckScope, entity: Entity): void {
  scope.crowd.remove(entity);
  entity.edit(Vulnerable).health = 0;
  trigger(scope, entity, 'onFall');
  if (entity.has(Officer)) return down(scope, entity);
  if (entity.has(CIVS.salvagers)) scope.root.edit(Salvage).killed++;
  scope.emit({
    type: 'died',
    unit: entity.id,
    kind: entity.get(Fighter).kind,
    at: positionOf(scope, entity),
  });
  scope.world.destroy(entity);
}

export function hurt(scope: DeckScope, victim: Entity, amount: number, style: ScrollerStyle): void {
  const vulnerable = victim.edit(Vulnerable);
  vulnerable.health = Math.max(0, vulnerable.health - amount);
  vulnerable.hurtAt = scope.now;
  showScroller(scope, victim, style, String(amount));
  if (vulnerable.health === 0) fall(scope, victim);
}

export function heal(scope: DeckScope, entity: Entity, amount: number): void {
  const vulnerable = entity.edit(Vulnerable);
  const gain = Math.min(amount, FULL_HEALTH - vulnerable.health);
  vulnerable.health += gain;
  if (gain > 0) showScroller(scope, entity, 'heal', `+${gain}`);
}

export function revive(scope: DeckScope, officer: Entity): void {
  const tile = scope.terrain.nearest(officer.get(Body).tile, (other) => isVacant(scope, other));
  if (tile === undefined) return;
  for (const site of officer.children) scope.world.destroy(site);
  settle(officer.remove(Downed), tile);
  scope.crowd.add(officer);
  letGo(scope, officer, DOWNED);
  heal(scope, officer, REVIVED_HEALTH);
  scope.emit({ type: 'revived', unit: officer.id });
}

export const riseProc = defineProc('rise', { officer: entityId }, (scope, data) => {
  const officer = scope.world.find(data.officer);
  if (officer?.has(Downed)) revive(scope, officer);
});

/** Ends the life of something that was built to last only a while. */
export const perishProc = defineProc('perish', { unit: entityId }, (scope, data) => {
  const unit = scope.world.find(data.unit);
  if (isUp(unit)) fall(scope, unit);
});
