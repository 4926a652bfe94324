import { computePosition, offset, shift, type Placement, type Rect } from '@floating-ui/dom';
import { best, sum } from '../../../shared/core/lists.ts';

const GAP = 8;
/** Each later placement must uncover this many square pixels to be preferred. */
const RELUCTANCE = 600;

function overlap(a: Rect, b: Rect): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/**
 * Puts a floating element beside its anchor, wherever it hides least. An element asks not to be
 * hidden with `data-keep-clear`, whose value is how much that matters.
 */
export async function placeClear(
  floating: HTMLElement,
  anchor: Element,
  placements: readonly Placement[],
): Promise<void> {
  const others = [...document.querySelectorAll<HTMLElement>('[data-keep-clear]')]
    .filter((other) => other !== floating && !other.contains(floating))
    .map((other) => ({ rect: other.getBoundingClientRect(), weight: Number(other.dataset.keepClear) }));
  others.push({ rect: anchor.getBoundingClientRect(), weight: 4 });
  const strategy = getComputedStyle(floating).position === 'fixed' ? 'fixed' : 'absolute';
  const parent = strategy === 'fixed' ? undefined : floating.offsetParent?.getBoundingClientRect();
  const { width, height } = floating.getBoundingClientRect();
  const middleware = [offset(GAP), shift({ padding: GAP, crossAxis: true })];
  const options = await Promise.all(
    placements.map(async (placement, rank) => {
      const { x, y } = await computePosition(anchor, floating, { placement, strategy, middleware });
      const onScreen = { x: x + (parent?.x ?? 0), y: y + (parent?.y ?? 0), width, height };
      return {
        x,
        y,
        cost: rank * RELUCTANCE + sum(others, ({ rect, weight }) => weight * overlap(onScreen, rect)),
      };
    }),
  );
  const { x = 0, y = 0 } = best(options, ({ cost }) => -cost) ?? {};
  Object.assign(floating.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
}

/** Every side and corner, for something with no side of its own. */
export const ANYWHERE: readonly Placement[] = (['top', 'right', 'left', 'bottom'] as const).flatMap(
  (side) => [side, `${side}-start` as const, `${side}-end` as const],
);
