import { best } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { jobAt } from '../jobs/sites.ts';
import { Busy, holds, mayClaim } from '../model/busy.ts';
import { Alarm, DeckRoot, Officer, Site, Worker } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import { GOALS, SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { isUp, isWithin } from '../people/senses.ts';
import { gap, tileOf } from '../space/body.ts';
import { walkTo } from '../space/routes.ts';
import { defineMachine, letGo, takeControl } from './control.ts';

const OWNER = 'autopilot';
/** How near to the site or the breach they wait. They set off again only from further away. */
const ESCORT = { stops: 2.5, setsOff: 4.5 } as const;

/** A fallen friend, or else the goal nearest to the first officer, so that the squad keeps together. */
function errand(scope: DeckScope): Entity | undefined {
  const squad = scope.world.select(SQUAD);
  const leader = squad.find(isUp);
  const fallen = squad.flatMap(({ children }) => children);
  return (
    leader &&
    best(fallen.length > 0 ? fallen : scope.world.select(GOALS), (goal) => -gap(scope, leader, goal))
  );
}

/** Says whether this officer is the one to do the site's job. */
function volunteer(scope: DeckScope, officer: Entity, site: Entity): boolean {
  const hands = scope.world.select(SQUAD).filter(isUp);
  if (site.get(Busy).owner !== null || best(hands, (hand) => -gap(scope, hand, site)) !== officer)
    return false;
  const job = jobAt(scope, officer, site);
  if (job) officer.edit(Worker).assignment = { job: job.key, site: site.id, priority: LADDER.advancing + 1 };
  return job !== undefined;
}

function think(scope: DeckScope, officer: Entity): void {
  const { root, terrain, plan } = scope;
  if (!root.get(DeckRoot).autopilot) return letGo(scope, officer, OWNER);
  if (!mayClaim(officer, OWNER, LADDER.advancing)) return;
  const goal = errand(scope);
  if (goal?.has(Site) && volunteer(scope, officer, goal)) return;
  if (!goal && !root.has(Alarm)) return letGo(scope, officer, OWNER);

  const to = goal ? tileOf(goal) : terrain.tileAt(plan.breach.inside);
  const isQuarry = goal !== undefined && !goal.has(Site);
  if (!isQuarry && isWithin(scope, officer, to, holds(officer, OWNER) ? ESCORT.stops : ESCORT.setsOff)) {
    return letGo(scope, officer, OWNER);
  }
  takeControl(scope, officer, OWNER, LADDER.advancing);
  walkTo(scope, officer, { to, reach: 1.5 });
}

/** The officers' own AI. It makes for the objective and then the breach, and uses neither cover nor skills. */
export const autopilotMachine = defineMachine({
  key: OWNER,
  component: Officer,
  think,
  word: () => 'Advancing',
});
