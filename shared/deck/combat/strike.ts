import type { Entity } from '../../ecs/entity.ts';
import { ignite } from '../hazards/fire.ts';
import type { AttackModel, Circumstance } from '../model/blueprints.ts';
import { Aggressor, Vulnerable } from '../model/components.ts';
import { chance, rollBetween } from '../model/dice.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { provoke } from '../people/hostility.ts';
import { isUp } from '../people/senses.ts';
import { hasQuirk, knack, trigger } from '../people/traits.ts';
import { tileOf } from '../space/body.ts';
import { knockBack } from '../space/walking.ts';
import { hurt, showScroller } from './health.ts';

const COVER_ODDS = 0.55;
const CLOSE = 3;
const SCORCH = { life: seconds(4), vigour: 1 } as const;

/** One attack, as it lands. Whoever made it may be gone. */
export interface Attack {
  readonly source: number;
  readonly weapon: AttackModel;
  readonly origin: number;
  readonly might: number;
}

const CIRCUMSTANCES: Readonly<
  Record<Circumstance, (scope: DeckScope, attack: Attack, victim: Entity) => boolean>
> = {
  distracted: (_, { source }, victim) => victim.find(Aggressor)?.target !== source,
  machine: (scope, _, victim) => hasQuirk(scope, victim, 'machine'),
  close: ({ terrain }, { origin }, victim) => terrain.distance(origin, tileOf(victim)) < CLOSE,
  inDoorway: ({ terrain }, _, victim) => terrain.isByDoor(tileOf(victim)),
};

export function mightOf(scope: DeckScope, attacker: Entity): number {
  return (attacker.find(Aggressor)?.might ?? 1) * knack(scope, attacker, 'might');
}

/** Cover and shields stop only what is aimed. */
function isBlocked(scope: DeckScope, { weapon, origin }: Attack, victim: Entity, attacker?: Entity): boolean {
  if (!('beam' in weapon.delivery)) return false;
  if (hasQuirk(scope, victim, 'shielded')) return true;
  if (weapon.ignores?.includes('cover') || (attacker && hasQuirk(scope, attacker, 'deadeye'))) return false;
  return scope.terrain.covers(tileOf(victim), origin) && chance(scope, COVER_ODDS);
}

function rollDamage(scope: DeckScope, attack: Attack, victim: Entity): number {
  const { damage, scale, ignores } = attack.weapon;
  const armour = ignores?.includes('armour') ? 0 : victim.get(Vulnerable).armour;
  const bonus = scale && CIRCUMSTANCES[scale.when](scope, attack, victim) ? scale.by : 1;
  return Math.max(
    1,
    Math.round(rollBetween(scope, damage[0], damage[1]) * attack.might * bonus * (1 - armour)),
  );
}

export function strike(scope: DeckScope, attack: Attack, victim: Entity): void {
  if (!victim.has(Vulnerable)) return;
  const { source, weapon, origin } = attack;
  const attacker = scope.world.find(source);
  if (attacker) provoke(scope, victim, attacker);
  const vulnerable = victim.edit(Vulnerable);
  vulnerable.threat = origin;
  if (isBlocked(scope, attack, victim, attacker)) return showScroller(scope, victim, 'blocked', 'Blocked');

  const amount = rollDamage(scope, attack, victim);
  if (weapon.aftermath === 'ignite') ignite(scope, tileOf(victim), SCORCH);
  vulnerable.struck = true;
  scope.emit({ type: 'hit', source, target: victim.id, amount });
  hurt(scope, victim, amount, weapon.scroller);
  if (!isUp(victim) && isUp(attacker)) trigger(scope, attacker, 'onKill');
  if (isUp(victim) && weapon.aftermath === 'knockback') knockBack(scope, victim, origin);
}
