import { effect } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point, Rect } from '../../../shared/core/geometry.ts';
import type { UnitView } from '../../../shared/deck/view/types.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';
import { TILE } from '../../art/deck/metrics.ts';
import { figurePicture } from '../../art/lookup.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import { figureOf } from '../../director/deck/looks.ts';
import { placeOf } from '../../director/deck/moment.ts';

/** Tiles as a CSS length, inside the field. */
export function tiles(count: number): string {
  return `calc(var(--tile) * ${count})`;
}

export function pinnedAt({ x, y }: Point): { left: string; top: string } {
  return { left: tiles(x), top: tiles(y) };
}

export function covering({ x, y, width, height }: Rect): Record<string, string> {
  return { ...pinnedAt({ x: x - 0.5, y: y - 0.5 }), width: tiles(width), height: tiles(height) };
}

/** From the middle of a unit's tile to just over its health bar, in tiles. */
export function headroomOf({ content }: DeckDirector, unit: UnitView): number {
  return unit.pose === 'fall' || unit.pose === 'sleep'
    ? 0.6
    : figurePicture(figureOf(content, unit)).height / TILE;
}

/** Restyles an element whenever a signal that `restyle` reads changes, without rendering it again. */
export function useLiveStyle<Target extends HTMLElement>(
  restyle: (style: CSSStyleDeclaration) => void,
  when: readonly unknown[],
): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useLayoutEffect(() => effect(() => (element.current ? restyle(element.current.style) : undefined)), when);
  return element;
}

/** Keeps an element of the field on a unit, frame by frame. */
export function usePinToUnit<Target extends HTMLElement>(
  director: DeckDirector,
  id: EntityId,
): RefObject<Target | null> {
  return useLiveStyle(
    (style) => {
      const moment = director.moment.value;
      const unit = moment.view.units.find((other) => other.id === id);
      if (unit) Object.assign(style, pinnedAt(placeOf(unit, moment)));
    },
    [id],
  );
}
