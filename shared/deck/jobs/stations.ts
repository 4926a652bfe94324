import type { Entity } from '../../ecs/entity.ts';
import { Station } from '../model/components.ts';
import type { StationKey } from '../model/keys.ts';
import type { DeckScope } from '../model/scope.ts';
import type { PropKind } from '../plan/props.ts';
import type { RoomKind } from '../plan/types.ts';

/** Where each of the Rocket's stations is. */
export const STATION_PLACES: Readonly<Record<StationKey, { room: RoomKind; prop: PropKind }>> = {
  helm: { room: 'bridge', prop: 'helm' },
  reactor: { room: 'reactor', prop: 'reactor' },
  gunnery: { room: 'gunnery', prop: 'cannon' },
  hangar: { room: 'hangar', prop: 'cradle' },
};

export function isWrecked(site: Entity): boolean {
  return site.find(Station)?.integrity === 0;
}

export function damageStation({ emit }: DeckScope, site: Entity, amount: number): void {
  if (isWrecked(site)) return;
  const station = site.edit(Station);
  station.integrity = Math.max(0, station.integrity - amount);
  if (isWrecked(site)) emit({ type: 'stationWrecked', station: station.key });
}
