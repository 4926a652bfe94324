import { revive } from '../combat/health.ts';
import { putOut } from '../hazards/fire.ts';
import { stallAlarm } from '../missions/alarm.ts';
import type { JobData } from '../model/blueprints.ts';
import { Alarm, Door, FULL_HEALTH, Officer, Station, Worker } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import { seconds } from '../model/time.ts';
import { isVacant, tileOf } from '../space/body.ts';
import { bars, setDoor } from '../space/doors.ts';
import { isWrecked } from './stations.ts';

const REPAIR = 10;

export const WORK = { pose: 'work', priority: LADDER.work, range: Infinity } as const;
/** Needs are met only aboard one's own ship, which for an officer is the one without an alarm. */
const NEED = {
  priority: LADDER.needs,
  range: Infinity,
  wanted: ({ root }, worker) => !(worker.has(Officer) && root.has(Alarm)),
} as const satisfies Partial<JobData>;

/** The jobs of keeping a ship and its crew going. */
export const UPKEEP_JOBS: readonly JobData[] = [
  {
    ...WORK,
    key: 'man',
    label: 'Man station',
    word: 'Working',
    ticks: seconds(1),
    repeats: true,
    wanted: (_scope, _worker, site) => !isWrecked(site),
    appeals: (worker, site) => worker.get(Worker).post === site.id,
    finish(scope, worker, site) {
      worker.edit(Worker).post = site.id;
      if (worker.has(Officer)) stallAlarm(scope, seconds(0.75));
    },
  },
  {
    ...WORK,
    key: 'repair',
    label: 'Repair',
    word: 'Repairing',
    priority: LADDER.work + 1,
    range: 12,
    ticks: seconds(2),
    repeats: true,
    wanted: (_, worker, site) =>
      worker.has(Officer) && !isWrecked(site) && site.get(Station).integrity < FULL_HEALTH,
    finish(_scope, _worker, site) {
      const station = site.edit(Station);
      station.integrity = Math.min(FULL_HEALTH, station.integrity + REPAIR);
    },
  },
  {
    ...WORK,
    key: 'extinguish',
    label: 'Put out',
    word: 'Firefighting',
    priority: LADDER.work + 2,
    range: 7,
    ticks: seconds(1),
    wanted: () => true,
    finish: (scope, _, fire) => putOut(scope, fire),
  },
  {
    ...WORK,
    key: 'cut',
    label: 'Cut door',
    word: 'Cutting',
    ticks: seconds(5),
    wanted: (_, worker, door) => bars(door, worker),
    finish: (scope, _, door) => setDoor(scope, door, 'cut'),
  },
  {
    ...WORK,
    key: 'seal',
    label: 'Seal door',
    word: 'Sealing',
    ticks: seconds(0.5),
    wanted: (_, worker, door) => worker.has(Officer) && door.get(Door).state === 'open',
    finish(scope, _, door) {
      if (isVacant(scope, tileOf(door))) setDoor(scope, door, 'sealed');
    },
  },
  {
    ...WORK,
    key: 'revive',
    label: 'Revive',
    word: 'Reviving',
    ticks: seconds(4),
    wanted: (_, worker) => worker.has(Officer),
    finish(scope, _, { parent }) {
      if (parent) revive(scope, parent);
    },
  },
  { ...NEED, key: 'eat', label: 'Eat', word: 'Eating', pose: 'eat', ticks: seconds(25), every: seconds(150) },
  {
    ...NEED,
    key: 'sleep',
    label: 'Sleep',
    word: 'Asleep',
    pose: 'sleep',
    ticks: seconds(70),
    every: seconds(240),
  },
];
