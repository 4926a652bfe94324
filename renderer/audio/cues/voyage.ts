import { sum } from '../../../shared/core/lists.ts';
import type { Scene } from '../../../shared/run/model/scene.ts';
import type { RunView } from '../../../shared/run/view/types.ts';
import type { EffectName } from '../effects/index.ts';
import type { Cue } from './cue.ts';

/** Seconds between the things that one command brings about, so that each is heard. */
const GAP = { afterJump: 0.7, other: 0.18 } as const;

const GREETINGS: Partial<Record<Scene['kind'], EffectName>> = {
  sector: 'newSector',
  event: 'hail',
  surrender: 'hail',
  shop: 'docking',
  dock: 'docking',
  hulk: 'docking',
  reward: 'objectiveDone',
};

function placeOf({ nodes }: RunView): unknown {
  return nodes.find(({ state }) => state === 'here')?.id;
}

function belongingsOf({ modules, drones, officers }: RunView): string[] {
  return [
    ...modules.map(({ key }) => key),
    ...drones.flatMap(({ key, upgrades }) => [key, ...upgrades]),
    ...officers.map(({ name }) => name),
  ];
}

function hullOf({ rocket, drones }: RunView): number {
  return sum([rocket, ...drones], ({ hull }) => hull);
}

function greetingOf(before: Scene | undefined, after: Scene | undefined): EffectName | undefined {
  if (!after || after.kind === before?.kind) return undefined;
  if (after.kind === 'ending') return after.ending === 'won' ? 'victory' : 'defeat';
  return GREETINGS[after.kind];
}

/** What it sounds like to get from one view of a run to the next. */
export function voyageCues(before: RunView, after: RunView): Cue[] {
  const hasJumped = placeOf(after) !== placeOf(before);
  const owned = belongingsOf(before);
  const hasGained = belongingsOf(after).some((thing) => !owned.includes(thing));
  // A battle's damage has been heard already.
  const isHurt = after.rocket.hull < before.rocket.hull && before.scene?.scene.kind !== 'battle';
  const news: (EffectName | false | undefined)[] = [
    after.scrap < before.scrap && 'purchase',
    isHurt && 'impact.plain',
    hasGained ? 'reward' : hullOf(after) > hullOf(before) && 'repair',
    greetingOf(before.scene?.scene, after.scene?.scene),
    after.scrap > before.scrap && 'scrap',
  ];
  const cues = news
    .filter((effect) => typeof effect === 'string')
    .map((effect, index) => ({ effect, delay: (hasJumped ? GAP.afterJump : 0) + index * GAP.other }));
  return hasJumped ? [{ effect: 'jump' }, ...cues] : cues;
}
