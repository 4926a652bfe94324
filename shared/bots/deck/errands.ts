import { distance, type Point } from '../../core/geometry.ts';
import { best } from '../../core/lists.ts';
import type { OfficerView, SiteView } from '../../deck/view/types.ts';
import { moveTo, nearestTo, type Situation } from './situation.ts';

const ESCORT_DISTANCE = 3.5;

/** Sends those who are not near the place, or already on their way, to stand around it. */
function gather(situation: Situation, officers: readonly OfficerView[], place: Point): void {
  const { terrain } = situation;
  const tile =
    terrain.nearest(terrain.tileAt(place), () => true) ?? terrain.around(terrain.tileAt(place), 3)[0];
  if (tile === undefined) return;
  const to = terrain.pointOf(tile);
  for (const officer of officers) {
    const bound = officer.orders.at(-1)?.to ?? officer.unit.tile;
    const isThere = distance(bound, to) <= ESCORT_DISTANCE && terrain.hasLine(terrain.tileAt(bound), tile);
    if (!isThere) moveTo(situation, officer, to);
  }
}

function work(situation: Situation, hands: readonly OfficerView[], site: SiteView): void {
  const isAtIt = ({ orders }: OfficerView): boolean =>
    orders.some(({ type, to }) => type === 'use' && distance(to, site) === 0);
  const worker = situation.standing.find(isAtIt) ?? best(hands, ({ unit }) => -distance(unit, site));
  if (worker && !isAtIt(worker)) situation.send({ type: 'use', officers: [worker.unit.id], site: site.id });
  gather(
    situation,
    hands.filter((hand) => hand !== worker),
    site,
  );
}

/** Sets these officers to the next thing that wants doing: the fallen, then the objective, then the way out. */
export function runErrands(
  situation: Situation,
  hands: readonly OfficerView[],
  { wantsPrize }: { wantsPrize: boolean },
): void {
  const { view, standing, foes } = situation;
  const leader = standing[0]?.unit;
  if (!leader) return;
  if (view.objective.mission === 'defend') {
    const station = view.sites.find(({ role }) => role === 'objective') ?? leader;
    return gather(situation, hands, nearestTo(station, foes)?.tile ?? station);
  }
  const fallen = view.sites.filter(({ job }) => job === 'revive');
  const wanted = view.sites.filter(
    ({ job, role }) => job !== null && (role === 'objective' || (role === 'prize' && wantsPrize)),
  );
  const site = nearestTo(leader, fallen) ?? nearestTo(leader, wanted);
  const place = nearestTo(leader, view.objective.markers);
  if (site) work(situation, hands, site);
  else if (place)
    gather(situation, hands, (view.objective.state === 'open' && nearestTo(place, foes)?.tile) || place);
}

export function leaveIfDone({ view, send }: Situation): boolean {
  if (view.objective.state === 'open' || view.cannotLeave !== null) return false;
  const captive = view.units.find(({ kind }) => kind === 'captive');
  const hasCaptive = !captive || view.squad.some(({ unit }) => distance(unit, captive) <= ESCORT_DISTANCE);
  return hasCaptive && view.squad.every(({ safe }) => safe) && send({ type: 'leave' });
}
