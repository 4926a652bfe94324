import { distance } from '../../core/geometry.ts';
import { seconds } from '../../deck/model/time.ts';
import { Terrain } from '../../deck/space/terrain.ts';
import type { OfficerView } from '../../deck/view/types.ts';
import { leaveIfDone, runErrands } from './errands.ts';
import type { DeckPolicy } from './player.ts';
import { assess, foesNear, type Situation } from './situation.ts';
import { useSkill } from './skills.ts';
import { CONTACT, dodge, fight } from './tactics.ts';

/** An officer this near to a friend who is in a fight joins it. */
const SUPPORT = 9;
const FIT_FOR_MORE = 66;
const TIME_TO_RUN = seconds(25);

function wantsPrize({ view }: Situation): boolean {
  const isFit = view.squad.every(({ unit }) => unit.health >= FIT_FOR_MORE);
  return isFit && view.objective.state === 'open' && view.alarm?.level === 0;
}

/** When the ship is about to break up, running beats winning. */
function mustRun({ view }: Situation): boolean {
  return view.alarm !== null && view.objective.state !== 'open' && (view.timeLeft ?? Infinity) < TIME_TO_RUN;
}

/** Gives good orders by rules of thumb: dodge, use skills, fight together from cover, and then press on. */
export const plannerPolicy: DeckPolicy = (plan) => {
  const terrain = new Terrain(plan);
  return {
    glance: seconds(0.5),
    act(seat) {
      const situation = assess(seat, plan, terrain);
      if (leaveIfDone(situation)) return;
      const engaged = mustRun(situation)
        ? []
        : situation.standing.filter(({ unit }) => foesNear(situation, unit.tile, CONTACT).length > 0);
      const hands: OfficerView[] = [];
      for (const officer of situation.standing) {
        useSkill(situation, officer);
        if (dodge(situation, officer)) continue;
        if (engaged.some(({ unit }) => distance(unit, officer.unit) <= SUPPORT)) fight(situation, officer);
        else hands.push(officer);
      }
      runErrands(situation, hands, { wantsPrize: wantsPrize(situation) });
    },
  };
};
