import { seconds } from '../../deck/model/time.ts';
import { Terrain } from '../../deck/space/terrain.ts';
import { leaveIfDone, runErrands } from './errands.ts';
import type { DeckPolicy } from './player.ts';
import { assess, foesNear, nearestTo } from './situation.ts';
import { useSkill } from './skills.ts';

const NOTICES = 8;

/** Each officer attacks the nearest foe and uses skills as they come. It neither dodges nor takes cover. */
export const greedyPolicy: DeckPolicy = (plan) => {
  const terrain = new Terrain(plan);
  return {
    glance: seconds(1),
    act(seat) {
      const situation = assess(seat, plan, terrain);
      if (leaveIfDone(situation)) return;
      const hands = situation.standing.filter((officer) => {
        const { id, tile } = officer.unit;
        useSkill(situation, officer);
        const foe = nearestTo(tile, foesNear(situation, tile, NOTICES));
        return !foe || !seat.send({ type: 'attack', officers: [id], target: foe.id });
      });
      runErrands(situation, hands, { wantsPrize: false });
    },
  };
};
