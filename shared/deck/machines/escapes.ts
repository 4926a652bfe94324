import type { Entity } from '../../ecs/entity.ts';
import { heal } from '../combat/health.ts';
import { Vulnerable, Walker } from '../model/components.ts';
import { pick, rollBetween } from '../model/dice.ts';
import type { Recourse } from '../model/keys.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { isGoodFooting, positionOf, setPose, settle, tileOf } from '../space/body.ts';
import { walkTo } from '../space/routes.ts';

/** Flight starts below a lower mark, so that nobody wavers on the edge. */
const RALLY_HEALTH = 33;
const FLIGHT_STRIDE = 4;
const SELF_HEAL = 50;
const PORT = { least: 6, most: 12, tries: 30 } as const;

interface Escape {
  readonly word: string;
  /** The longest that it lasts. */
  readonly ticks: number;
  /** Says whether it goes on. */
  sustain(scope: DeckScope, entity: Entity): boolean;
  finish?(scope: DeckScope, entity: Entity): void;
}

/** One leg after another, each to a random tile that is not burning and is further from the attacker. */
function flee(scope: DeckScope, entity: Entity): boolean {
  const { terrain } = scope;
  const { health, threat } = entity.get(Vulnerable);
  const walker = entity.find(Walker);
  if (!walker || health >= RALLY_HEALTH) return false;
  const here = tileOf(entity);
  const isAway = (tile: number): boolean =>
    isGoodFooting(scope, tile) &&
    terrain.distance(tile, threat ?? here) > terrain.distance(here, threat ?? here) + 1;
  const to =
    walker.route.length > 0 ? walker.goal : pick(scope, terrain.around(here, FLIGHT_STRIDE).filter(isAway));
  if (to !== undefined) walkTo(scope, entity, { to, reach: 0 });
  return true;
}

function port(scope: DeckScope, entity: Entity): void {
  const { terrain, crowd } = scope;
  const from = positionOf(scope, entity);
  const here = terrain.pointOf(tileOf(entity));
  const offset = (): number => rollBetween(scope, -PORT.most, PORT.most);
  for (let attempt = 0; attempt < PORT.tries; attempt++) {
    const to = { x: here.x + offset(), y: here.y + offset() };
    const tile = terrain.findTile(to);
    if (tile === undefined || !isGoodFooting(scope, tile)) continue;
    if (terrain.distance(tile, tileOf(entity)) < PORT.least) continue;
    crowd.remove(entity);
    settle(entity, tile);
    crowd.add(entity);
    return scope.emit({ type: 'ported', unit: entity.id, from, to });
  }
}

function concentrate(scope: DeckScope, entity: Entity): boolean {
  setPose(scope, entity, 'work');
  return true;
}

export const ESCAPES: Readonly<Record<Exclude<Recourse, 'none'>, Escape>> = {
  flee: { word: 'Fleeing', ticks: seconds(8), sustain: flee },
  heal: {
    word: 'Healing',
    ticks: seconds(1.5),
    sustain: concentrate,
    finish: (scope, entity) => heal(scope, entity, SELF_HEAL),
  },
  port: { word: 'Porting', ticks: seconds(0.5), sustain: concentrate, finish: port },
};
