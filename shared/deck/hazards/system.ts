import type { Entity } from '../../ecs/entity.ts';
import { hurt } from '../combat/health.ts';
import { damageStation } from '../jobs/stations.ts';
import { Chart, Fire, Vulnerable } from '../model/components.ts';
import { chance, rollBetween } from '../model/dice.ts';
import { BODIES, FIRES, STATION_SITES } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { hasQuirk } from '../people/traits.ts';
import { definePulse } from '../scheduler/pulse.ts';
import { gap, tileOf } from '../space/body.ts';
import { ignite, putOut } from './fire.ts';

const BURN = { fighter: 6, station: 2 } as const;
const SPREAD = { odds: 0.1, life: seconds(10) } as const;
/** Bad air and radiation wear people down to `floor` and no further, and nobody recovers in them. */
const EXPOSURE = { hot: 4, vented: 1, floor: 30 } as const;

function burn(scope: DeckScope, fire: Entity): void {
  const { terrain, crowd, world, now } = scope;
  const { until, vigour } = fire.get(Fire);
  const tile = tileOf(fire);
  if (now >= until) return putOut(scope, fire);
  const victim = crowd.at(tile);
  if (victim?.has(Vulnerable) && !hasQuirk(scope, victim, 'fireproof'))
    hurt(scope, victim, BURN.fighter, 'burn');
  for (const station of world.select(STATION_SITES)) {
    if (gap(scope, fire, station) <= 1) damageStation(scope, station, BURN.station);
  }
  if (vigour > 0 && chance(scope, SPREAD.odds)) {
    const next = tile + (terrain.steps[rollBetween(scope, 0, 3)] ?? 0);
    ignite(scope, next, { life: SPREAD.life, vigour: vigour - 1 });
  }
}

export const FireSystem = definePulse('Fire', seconds(0.5), (scope) => {
  for (const fire of scope.world.select(FIRES)) burn(scope, fire);
});

export const ExposureSystem = definePulse('Exposure', seconds(1), (scope) => {
  const { hazards } = scope.root.get(Chart);
  if (!hazards.some(Boolean)) return;
  for (const entity of scope.world.select(BODIES)) {
    const hazard = hazards[scope.terrain.roomOf(tileOf(entity))];
    if (!hazard || !entity.has(Vulnerable) || hasQuirk(scope, entity, 'machine')) continue;
    const vulnerable = entity.edit(Vulnerable);
    const spare = vulnerable.health - EXPOSURE.floor;
    vulnerable.hurtAt = scope.now;
    if (spare > 0) hurt(scope, entity, Math.min(spare, EXPOSURE[hazard]), 'burn');
  }
});
