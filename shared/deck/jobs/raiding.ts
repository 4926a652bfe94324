import type { Entity } from '../../ecs/entity.ts';
import { raiseAllHands } from '../missions/alarm.ts';
import type { JobData } from '../model/blueprints.ts';
import { Besieged, DeckRoot, Follower, Goal, Objective, Officer, Prize, Site } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { spawnFighter } from '../people/spawn.ts';
import { footingNear, tileOf } from '../space/body.ts';
import { damageStation, isWrecked } from './stations.ts';
import { WORK } from './upkeep.ts';

const REACTOR_FUSE = seconds(45);
const WRECKAGE = 10;

function isUnspent(_: DeckScope, worker: Entity, site: Entity): boolean {
  return worker.has(Officer) && !site.get(Site).spent;
}

function spend(site: Entity): void {
  site.remove(Goal).edit(Site).spent = true;
}

/** The jobs that boarders come to do. */
export const RAIDING_JOBS: readonly JobData[] = [
  {
    ...WORK,
    key: 'loot',
    label: 'Loot',
    word: 'Looting',
    ticks: seconds(6),
    wanted: isUnspent,
    finish({ root, emit }, _, chest) {
      spend(chest);
      if (!chest.has(Prize)) return;
      root.edit(Objective).prize = 'taken';
      emit({ type: 'prizeTaken' });
    },
  },
  {
    ...WORK,
    key: 'sabotage',
    label: 'Sabotage',
    word: 'Sabotaging',
    ticks: seconds(25),
    wanted: isUnspent,
    finish(scope, _, reactor) {
      spend(reactor);
      const root = scope.root.edit(DeckRoot);
      root.deadline = Math.min(root.deadline ?? Infinity, scope.now + REACTOR_FUSE);
      raiseAllHands(scope);
    },
  },
  {
    ...WORK,
    key: 'free',
    label: 'Free captive',
    word: 'Unlocking',
    ticks: seconds(15),
    wanted: isUnspent,
    finish(scope, _, cell) {
      const tile = footingNear(scope, tileOf(cell));
      if (tile === undefined) return;
      spend(cell);
      spawnFighter(scope, scope.content.fighters.get('captive'), tile).set(Follower);
      raiseAllHands(scope);
    },
  },
  {
    ...WORK,
    key: 'wreck',
    label: 'Wreck',
    word: 'Wrecking',
    priority: LADDER.advancing + 2,
    ticks: seconds(1),
    repeats: true,
    wanted: (_, worker, site) => !worker.has(Officer) && site.has(Besieged) && !isWrecked(site),
    finish: (scope, _, station) => damageStation(scope, station, WRECKAGE),
  },
];
