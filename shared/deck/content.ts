import { Catalogue } from '../core/catalogue.ts';
import { blastProc } from './combat/blasts.ts';
import { perishProc, riseProc } from './combat/health.ts';
import { beamProc, hitProc } from './combat/shots.ts';
import { RAIDING_JOBS } from './jobs/raiding.ts';
import { UPKEEP_JOBS } from './jobs/upkeep.ts';
import { aggressorMachine } from './machines/aggressor.ts';
import { autopilotMachine } from './machines/autopilot.ts';
import { followerMachine } from './machines/follower.ts';
import { hunterMachine } from './machines/hunter.ts';
import { jobMachine } from './machines/job.ts';
import { ordersMachine } from './machines/orders.ts';
import { vulnerableMachine } from './machines/vulnerable.ts';
import type { AttackModel, FighterBlueprint, JobData, Trait } from './model/blueprints.ts';
import { DECK_COMPONENTS } from './model/components.ts';
import type { DeckContent, Machine, Proc } from './model/scope.ts';
import { expireProc } from './people/traits.ts';

/** Those that hand work to another come before it, so that it starts on the same tick. */
const MACHINES = [
  vulnerableMachine,
  ordersMachine,
  aggressorMachine,
  hunterMachine,
  followerMachine,
  autopilotMachine,
  jobMachine,
];
const PROCS: readonly Proc[] = [beamProc, hitProc, blastProc, expireProc, riseProc, perishProc];

export interface DeckParts {
  readonly fighters: readonly FighterBlueprint[];
  /** What the fighters carry need not be listed. */
  readonly weapons?: readonly AttackModel[];
  readonly traits?: readonly Trait[];
  /** These three add to the rules' own. */
  readonly jobs?: readonly JobData[];
  readonly procs?: readonly Proc[];
  readonly machines?: readonly Machine[];
}

export function defineDeckContent({
  fighters,
  weapons = [],
  traits = [],
  jobs = [],
  procs = [],
  machines = [],
}: DeckParts): DeckContent {
  return {
    fighters: new Catalogue('fighter', fighters),
    weapons: new Catalogue('weapon', [
      ...new Set([...weapons, ...fighters.flatMap(({ weapon }) => weapon ?? [])]),
    ]),
    traits: new Catalogue('trait', [
      ...new Set([...traits, ...fighters.flatMap((fighter) => fighter.traits ?? [])]),
    ]),
    jobs: new Catalogue('job', [...UPKEEP_JOBS, ...RAIDING_JOBS, ...jobs]),
    procs: new Catalogue('proc', [...PROCS, ...procs]),
    machines: new Catalogue('machine', [...MACHINES, ...machines]),
    components: [...new Set([...DECK_COMPONENTS, ...machines.map(({ component }) => component)])],
  };
}
