import type { Point } from '../../../shared/core/geometry.ts';
import { sum } from '../../../shared/core/lists.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';
import { LAYOUT } from '../layout.ts';
import type { Framing } from './camera.ts';

/** Layout pixels to a tile: for a boarding, and the least at which the figures of a whole deck still read. */
const PITCH = { close: 36, wide: 24 } as const;
/** What the hull and the HUD take of the window around a whole deck. */
const SURROUND = { x: 200, y: 220 } as const;

/** The middle of the selected officers who are standing, or else of all who are. */
export function squadCentre({ squad }: DeckView, selected: readonly EntityId[]): Point | undefined {
  const standing = squad.filter(({ downed }) => !downed).map(({ unit }) => unit);
  const picked = standing.filter(({ id }) => selected.includes(id));
  const units = picked.length > 0 ? picked : standing;
  if (units.length === 0) return undefined;
  return { x: sum(units, ({ x }) => x) / units.length, y: sum(units, ({ y }) => y) / units.length };
}

/** A boarding opens close on the squad. With no fog to explore, it is the whole deck that matters. */
export function openingFraming({ width, height }: DeckPlan, view: DeckView): Framing {
  const squad = view.alarm && squadCentre(view, []);
  if (squad) return { ...squad, pitch: PITCH.close };
  const fit = Math.min((LAYOUT.width - SURROUND.x) / width, (LAYOUT.height - SURROUND.y) / height);
  return { x: width / 2, y: height / 2, pitch: Math.min(PITCH.close, Math.max(PITCH.wide, fit)) };
}
