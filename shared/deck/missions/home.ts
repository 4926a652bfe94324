import type { Entity } from '../../ecs/entity.ts';
import { STATION_PLACES } from '../jobs/stations.ts';
import {
  Besieged,
  DeckRoot,
  FULL_HEALTH,
  Goal,
  Hunter,
  StandingGround,
  Station,
  Worker,
} from '../model/components.ts';
import { pick } from '../model/dice.ts';
import { STATIONS } from '../model/keys.ts';
import type { DeckScope } from '../model/scope.ts';
import type { DefenceSetup, OfficerSetup, PeaceSetup } from '../model/setup.ts';
import { seconds } from '../model/time.ts';
import { spawnFighter, spawnOfficer } from '../people/spawn.ts';
import { footingNear, tileOf } from '../space/body.ts';
import { offerJobs, propIn, sitesFor, staggerNeeds } from './fittings.ts';

const LONGEST_DEFENCE = seconds(60);
const CREW_JOBS = ['extinguish', 'repair', 'man', 'eat', 'sleep'];
/** What an officer with a station may be found doing. */
const HABITS = ['man', 'man', 'man', 'eat', 'sleep'];

function lodge(
  scope: DeckScope,
  setup: OfficerSetup,
  post: Entity | undefined,
  calmFor: number,
): Entity | undefined {
  const habit = pick(scope, post ? HABITS : ['eat', 'sleep']) ?? 'man';
  const site = habit === 'man' ? post : pick(scope, sitesFor(scope, habit));
  const tile = site && footingNear(scope, tileOf(site));
  if (tile === undefined) return undefined;
  const officer = spawnOfficer(scope, setup, tile).set(Worker, { jobs: CREW_JOBS, post: post?.id ?? null });
  staggerNeeds(scope, officer, calmFor, habit);
  return officer;
}

function landRaiders(scope: DeckScope, raiders: readonly string[]): void {
  for (const kind of raiders) {
    const tile = footingNear(scope, scope.terrain.tileAt(scope.plan.breach.inside));
    if (tile === undefined) return;
    const raider = spawnFighter(scope, scope.content.fighters.get(kind), tile);
    raider.set(Goal).set(Hunter, { alerted: true });
    if (raider.has(Worker)) raider.edit(Worker).jobs = ['wreck'];
  }
}

/** Aboard the Rocket, in peace or under attack, the officers are at their jobs, at table or in bed. */
export function musterAtHome(scope: DeckScope, setup: DefenceSetup | PeaceSetup): void {
  const stations = new Map(
    STATIONS.map((key) => {
      const { room, prop } = STATION_PLACES[key];
      const integrity = setup.wrecked?.includes(key) ? 0 : FULL_HEALTH;
      const site = offerJobs(scope, propIn(scope, room, prop), ['wreck', 'repair', 'man']);
      return [key, site.set(Station, { key, integrity })];
    }),
  );
  const officers = setup.squad.map((officer) => {
    const post = officer.station ? stations.get(officer.station) : undefined;
    return lodge(scope, officer, post, setup.mission === 'defend' ? LONGEST_DEFENCE : seconds(10));
  });
  if (setup.mission === 'peace') {
    // The wounded have nothing to run from.
    for (const officer of officers) officer?.set(StandingGround);
    return;
  }
  stations.get(setup.station)?.set(Besieged);
  landRaiders(scope, setup.raiders);
  scope.root.edit(DeckRoot).deadline = LONGEST_DEFENCE;
}
