import type { Entity } from '../../ecs/entity.ts';
import { addSite } from '../jobs/sites.ts';
import { Chart, Fire } from '../model/components.ts';
import type { DeckScope } from '../model/scope.ts';
import { tileOf } from '../space/body.ts';

/** Nothing burns without air, or in a shut door. */
export function ignite(
  scope: DeckScope,
  tile: number,
  { life, vigour }: { life: number; vigour: number },
): void {
  const { terrain, root, now } = scope;
  const hasAir = root.get(Chart).hazards[terrain.roomOf(tile)] !== 'vented';
  if (!hasAir || !terrain.isOpen(tile) || terrain.fires[tile]) return;
  terrain.fires[tile] = addSite(scope, tile, ['extinguish']).set(Fire, { until: now + life, vigour });
}

export function putOut({ terrain, world }: DeckScope, fire: Entity): void {
  terrain.fires[tileOf(fire)] = undefined;
  world.destroy(fire);
}
