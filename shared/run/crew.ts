import type { Random } from '../core/random.ts';
import { FULL_HEALTH } from '../deck/model/components.ts';
import { STATIONS, type StationKey } from '../deck/model/keys.ts';
import type { OfficerSetup } from '../deck/model/setup.ts';
import type { Entity } from '../ecs/entity.ts';
import { remarkOn } from './chronicle.ts';
import type { Recruit } from './model/change.ts';
import { Chronicle, Officer, OFFICERS, Rocket } from './model/components.ts';
import { isMidBattle, levelOf, type RunScope } from './model/scope.ts';

export function officersOf({ world }: RunScope): readonly Entity[] {
  return world.select(OFFICERS);
}

export function officerAt(scope: RunScope, station: StationKey): Entity | undefined {
  return officersOf(scope).find((officer) => officer.get(Officer).station === station);
}

/** Why a station gives no bonus, if it gives none. */
export function stationTrouble(
  scope: RunScope,
  station: StationKey,
): 'wrecked' | 'empty' | 'injured' | undefined {
  if (scope.root.get(Rocket).wrecked.includes(station)) return 'wrecked';
  const officer = officerAt(scope, station)?.get(Officer);
  if (!officer) return 'empty';
  return officer.injury ? 'injured' : undefined;
}

export function workingStations(scope: RunScope): StationKey[] {
  return STATIONS.filter((station) => !stationTrouble(scope, station));
}

export function intactStations({ root }: RunScope): StationKey[] {
  return STATIONS.filter((station) => !root.get(Rocket).wrecked.includes(station));
}

/** Whoever holds the station already takes the newcomer's old one. */
export function assign(scope: RunScope, officer: Entity, station: StationKey): void {
  const holder = officerAt(scope, station)?.edit(Officer);
  if (holder) holder.station = officer.get(Officer).station;
  officer.edit(Officer).station = station;
}

/** One of each class. */
export function drawRecruits({ content }: RunScope, random: Random): Recruit[] {
  return content.drawSquad(random).map(({ name, class: kind, traits = [] }) => ({
    name,
    class: kind,
    traits: [...traits],
  }));
}

export function enlist(scope: RunScope, recruit: Recruit): void {
  const station = STATIONS.find((one) => !officerAt(scope, one));
  scope.world.spawn().set(Officer, { ...recruit, station });
}

export function injure(scope: RunScope, officer: Entity, injury: string): void {
  // The battle that an injury was got in does not count toward mending it.
  const convalescence = levelOf(scope).convalescence + (isMidBattle(scope) ? 1 : 0);
  Object.assign(officer.edit(Officer), { injury, convalescence });
}

export function heal(officer: Entity, health: number): void {
  officer.edit(Officer).health = Math.min(FULL_HEALTH, officer.get(Officer).health + health);
}

export function cure(officer: Entity): void {
  Object.assign(officer.edit(Officer), { injury: null, convalescence: 0 });
}

export function loseOfficer(scope: RunScope, officer: Entity): void {
  scope.root.edit(Chronicle).fallen.push(officer.get(Officer).name);
  scope.world.destroy(officer);
  remarkOn(scope, 'officerLost');
}

/** Counts a battle against each injury. */
export function convalesce(scope: RunScope): void {
  for (const entity of officersOf(scope)) {
    const officer = entity.edit(Officer);
    if (officer.injury && --officer.convalescence <= 0) cure(entity);
  }
}

export function squadOf(scope: RunScope): OfficerSetup[] {
  return officersOf(scope).map((entity) => {
    const { name, class: kind, weapon, traits, health, injury, station } = entity.get(Officer);
    return { name, class: kind, traits: [...traits], health, injury, station, ...(weapon && { weapon }) };
  });
}
