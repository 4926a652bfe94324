import { Alarm, Hunter } from '../model/components.ts';
import { pick } from '../model/dice.ts';
import { HUNTERS } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { PHASES, seconds } from '../model/time.ts';
import { spawnFighter } from '../people/spawn.ts';
import { definePulse } from '../scheduler/pulse.ts';
import { footingNear } from '../space/body.ts';

const FIRST_WAVE = seconds(100);
const BETWEEN_WAVES = seconds(40);
const JUMP = seconds(8);
const WAVE = { first: 2, most: 5 } as const;

export function startAlarm({ root, now }: DeckScope, hatch: number, reserves: readonly string[]): void {
  root.set(Alarm, { due: now + FIRST_WAVE, full: FIRST_WAVE, hatch, reserves });
}

/** The boarders have been seen. */
export function hastenAlarm({ root, now }: DeckScope): void {
  if (root.has(Alarm)) root.edit(Alarm).due = Math.max(now, root.get(Alarm).due - JUMP);
}

export function stallAlarm({ root }: DeckScope, ticks: number): void {
  if (root.has(Alarm)) root.edit(Alarm).due += ticks;
}

/** Everyone aboard now knows of the boarders. */
export function raiseAllHands({ world }: DeckScope): void {
  for (const hunter of world.select(HUNTERS)) hunter.edit(Hunter).alerted = true;
}

function sendWave(scope: DeckScope): void {
  const alarm = scope.root.edit(Alarm);
  const size = Math.min(WAVE.most, WAVE.first + alarm.level);
  alarm.level++;
  alarm.full = BETWEEN_WAVES;
  alarm.due = scope.now + BETWEEN_WAVES;
  let count = 0;
  for (; count < size; count++) {
    const kind = pick(scope, alarm.reserves);
    const tile = footingNear(scope, alarm.hatch);
    if (kind === undefined || tile === undefined) break;
    spawnFighter(scope, scope.content.fighters.get(kind), tile).set(Hunter, { alerted: true });
  }
  if (alarm.level > 1) raiseAllHands(scope);
  scope.emit({ type: 'reinforcements', at: scope.terrain.pointOf(alarm.hatch), count });
}

export const AlarmSystem = definePulse('Alarm', PHASES, (scope) => {
  if (scope.now >= (scope.root.find(Alarm)?.due ?? Infinity)) sendWave(scope);
});
