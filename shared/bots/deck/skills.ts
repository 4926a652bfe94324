import { distance, type Point } from '../../core/geometry.ts';
import type { OfficerView } from '../../deck/view/types.ts';
import { foesNear, inLine, nearestTo, type Situation } from './situation.ts';

const WORTH_HEALING = 60;
const GUN_RANGE = 6;

/** Where the skill would be of use now, best first. */
function uses(situation: Situation, { unit, skill, range }: OfficerView): Point[] {
  const { view, terrain } = situation;
  if (skill.aim === 'ally') {
    return view.units
      .filter(
        ({ side, health, traits }) =>
          side === 'friend' && health <= WORTH_HEALING && !traits.includes('machine'),
      )
      .sort((a, b) => a.health - b.health)
      .map(({ tile }) => tile);
  }
  if (skill.aim === 'self') return foesNear(situation, unit.tile, range).length > 0 ? [unit.tile] : [];
  const foe = nearestTo(unit, foesNear(situation, unit.tile, GUN_RANGE));
  if (!foe) return [];
  return terrain
    .around(terrain.tileAt(unit.tile), skill.range)
    .map((tile) => terrain.pointOf(tile))
    .filter((place) => inLine(situation, place, foe.tile, GUN_RANGE))
    .sort((a, b) => distance(a, foe) - distance(b, foe));
}

export function useSkill(situation: Situation, officer: OfficerView): boolean {
  return (
    officer.skill.readyIn === 0 &&
    uses(situation, officer).some((at) => situation.send({ type: 'skill', officer: officer.unit.id, at }))
  );
}
