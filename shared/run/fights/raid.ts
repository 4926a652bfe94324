import type { Blow, BoardingObjective, StationKey } from '../../deck/model/keys.ts';
import type { BoardingSetup, DefenceSetup } from '../../deck/model/setup.ts';
import { squadOf } from '../crew.ts';
import type { Change } from '../model/change.ts';
import { MOST_OFFICERS } from '../model/components.ts';
import type { Raid, SceneOf } from '../model/scene.ts';
import { levelOf, luck, sectorOf, type RunScope } from '../model/scope.ts';

/** The share of a garrison that stays however few officers come, so that one loss does not doom the rest. */
const GARRISON_FLOOR = 0.4;

function drawFight(scope: RunScope, mission: BoardingObjective | 'defend'): BoardingSetup | DefenceSetup {
  const squad = squadOf(scope);
  const forSquad = GARRISON_FLOOR + ((1 - GARRISON_FLOOR) * squad.length) / MOST_OFFICERS;
  const strength = (sectorOf(scope).garrison * forSquad * levelOf(scope).garrisonPercent) / 100;
  return scope.content.drawDeckFight(luck(scope, 'decks'), mission, squad, strength);
}

interface RaidTerms {
  readonly name: string;
  readonly mission: BoardingObjective;
  readonly prize: Change;
  readonly blow?: Blow | null;
  readonly plating?: number;
}

export function drawRaid(scope: RunScope, { blow = null, plating = 0, ...terms }: RaidTerms): Raid {
  const fight = drawFight(scope, terms.mission);
  if (fight.mission === 'defend') throw new Error('A raid was drawn as a defence.');
  return { ...terms, blow, plating, garrison: fight.garrison, reserves: fight.reserves };
}

export function drawDefence(scope: RunScope, station: StationKey): SceneOf<'defence'> {
  const fight = drawFight(scope, 'defend');
  if (fight.mission !== 'defend') throw new Error('A defence was drawn as a raid.');
  return { kind: 'defence', station, raiders: fight.raiders };
}
