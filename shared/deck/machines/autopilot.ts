import { best } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { ruleOnSkill, skillOf } from '../commands/skills.ts';
import { jobAt } from '../jobs/sites.ts';
import { Busy, mayClaim } from '../model/busy.ts';
import { Alarm, DeckRoot, Officer, Site, Vulnerable, Worker } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import { GOALS, SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { isUp } from '../people/senses.ts';
import { gap, tileOf } from '../space/body.ts';
import { ADJACENT, walkTo } from '../space/routes.ts';
import { defineMachine, letGo, takeControl } from './control.ts';
import { keepNear } from './escort.ts';

const OWNER = 'autopilot';
const IN_A_BAD_WAY = 40;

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

/** A skill that is aimed at a friend is used on the first who is in a bad way. */
function giveFirstAid(scope: DeckScope, officer: Entity): void {
  if (skillOf(scope, officer).aim !== 'ally' || !isUp(officer)) return;
  for (const friend of scope.world.select(SQUAD)) {
    if (friend.get(Vulnerable).health > IN_A_BAD_WAY) continue;
    const ruling = ruleOnSkill(scope, officer, scope.terrain.pointOf(tileOf(friend)));
    if (typeof ruling !== 'string') return ruling();
  }
}

function think(scope: DeckScope, officer: Entity): void {
  const { root, terrain, plan } = scope;
  if (!root.get(DeckRoot).autopilot) return letGo(scope, officer, OWNER);
  giveFirstAid(scope, officer);
  if (!mayClaim(officer, OWNER, LADDER.advancing)) return;
  const goal = errand(scope);
  if (!goal) {
    if (root.has(Alarm)) keepNear(scope, officer, OWNER, terrain.tileAt(plan.breach.inside));
    else letGo(scope, officer, OWNER);
  } else if (!goal.has(Site)) {
    takeControl(scope, officer, OWNER, LADDER.advancing, goal.id);
    walkTo(scope, officer, { to: tileOf(goal), reach: ADJACENT });
  } else if (!volunteer(scope, officer, goal)) keepNear(scope, officer, OWNER, tileOf(goal));
}

/** The officers' own AI. It makes for the objective and then the breach, and neither dodges nor takes cover. */
export const autopilotMachine = defineMachine({
  key: OWNER,
  component: Officer,
  think,
  word: () => 'Advancing',
});
