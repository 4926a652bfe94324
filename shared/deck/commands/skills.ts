import type { Point } from '../../core/geometry.ts';
import type { Entity } from '../../ecs/entity.ts';
import type { Skill } from '../model/blueprints.ts';
import { Fighter, FULL_HEALTH, Officer, Vulnerable } from '../model/components.ts';
import { SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { isWithin } from '../people/senses.ts';
import { isGoodFooting, tileOf } from '../space/body.ts';
import { campOf } from '../space/crowd.ts';
import type { Ruling } from './ruling.ts';

export function skillOf({ content }: DeckScope, officer: Entity): Skill {
  const { key, skill } = content.fighters.get(officer.get(Fighter).kind);
  if (!skill) throw new Error(`"${key}" is not an officer's class.`);
  return skill;
}

/** Of two on one tile, the one who is down. */
function allyAt({ world, crowd }: DeckScope, tile: number): Entity | undefined {
  const here = [...world.select(SQUAD).filter((officer) => tileOf(officer) === tile), crowd.at(tile)];
  const allies = here
    .filter((entity) => entity !== undefined)
    .filter((entity) => campOf(entity) === 'officers');
  return allies.find((ally) => ally.get(Vulnerable).health === 0) ?? allies[0];
}

export function ruleOnSkill(scope: DeckScope, user: Entity, at: Point | undefined): Ruling {
  const { terrain, now } = scope;
  const skill = skillOf(scope, user);
  if (now < user.get(Officer).skillReadyAt) return `${skill.name} is not ready.`;
  const tile = skill.aim === 'self' ? tileOf(user) : at && terrain.findTile(at);
  if (tile === undefined) return `${skill.name} needs a target.`;
  if (!isWithin(scope, user, tile, skill.range)) return 'That is out of reach.';
  if (skill.aim === 'tile' && (!isGoodFooting(scope, tile) || terrain.isByDoor(tile)))
    return 'There is no room there.';
  const ally = skill.aim === 'ally' ? allyAt(scope, tile) : user;
  if (!ally) return 'None of yours is there.';
  if (skill.aim === 'ally' && ally.get(Vulnerable).health === FULL_HEALTH) return 'They are not hurt.';
  return () => {
    user.edit(Officer).skillReadyAt = now + skill.cooldown;
    scope.emit({ type: 'skill', unit: user.id, skill: skill.key, at: terrain.pointOf(tile) });
    skill.use(scope, { user, ally, tile });
  };
}
