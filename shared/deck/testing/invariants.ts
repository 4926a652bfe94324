import { distance } from '../../core/geometry.ts';
import { BODIES } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { isUp } from '../people/senses.ts';
import { positionOf, tileOf } from '../space/body.ts';

const CLOSEST = 0.45;
const LONGEST_MOVE = 0.13;
/** Going there and back is a change of mind. This many turns about, close together, is jitter. */
const JITTER = { turns: 5, within: 60 };

/** Gives a function to call after every tick. It lists whatever would look wrong on the screen. */
export function watchBodies(scope: DeckScope, hasJumped: (id: number) => boolean): () => string[] {
  const trails = new Map();
  return () => {
    const faults: string[] = [];
    const bodies = scope.world
      .select(BODIES)
      .filter(isUp)
      .map((entity) => ({ entity, at: positionOf(scope, entity) }));
    for (const [index, { entity, at }] of bodies.entries()) {
      const fault = (what) => faults.push(`tick ${scope.now}: ${entity.id} ${what} at ${at.x},${at.y}`);
      const tile = tileOf(entity);
      if (!scope.terrain.isOpen(scope.terrain.tileAt({ x: Math.round(at.x), y: Math.round(at.y) })))
        fault('is in a wall');
      for (let other = 0; other < index; other++)
        if (distance(at, bodies[other].at) < CLOSEST) fault('overlaps');

      const trail = trails.getOrInsert(entity.id, {
        at: positionOf(scope, entity, scope.now - 1),
        tile,
        before: -1,
        turns: 0,
        steppedAt: 0,
      });
      const isOff =
        distance(at, trail.at) > LONGEST_MOVE ||
        distance(positionOf(scope, entity, scope.now - 1), trail.at) > 1e-9;
      if (isOff && !hasJumped(entity.id)) fault('jumps');
      if (tile !== trail.tile) {
        const turns =
          tile === trail.before && scope.now - trail.steppedAt < JITTER.within ? trail.turns + 1 : 0;
        if (turns >= JITTER.turns) fault('jitters');
        Object.assign(trail, { tile, before: trail.tile, turns, steppedAt: scope.now });
      }
      trail.at = at;
    }
    return faults;
  };
}
