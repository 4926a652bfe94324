import type { Point } from '../../../shared/core/geometry.ts';

export const LABEL_HEIGHT = 18;
const LETTER_WIDTH = 8.8;
const PADDING = 12;
const MOST_LIFTS = 2;

/** It hangs over its place, which is in layout pixels. */
export interface Label extends Point {
  readonly text: string;
}

function widthOf({ text }: Label): number {
  return text.length * LETTER_WIDTH + PADDING;
}

function collide(a: Label, b: Label): boolean {
  return Math.abs(a.x - b.x) < (widthOf(a) + widthOf(b)) / 2 && Math.abs(a.y - b.y) < LABEL_HEIGHT;
}

/** Lifts each label clear of those before it in the list. One that would end far from its owner is left out. */
export function spreadLabels<Given extends Label>(
  labels: readonly Given[],
): { label: Given; lift: number }[] {
  const placed: Label[] = [];
  return labels.flatMap((label) => {
    const heights = [label.y, ...placed.map(({ y }) => y - LABEL_HEIGHT - 1)]
      .filter((y) => y <= label.y && label.y - y <= MOST_LIFTS * (LABEL_HEIGHT + 1))
      .toSorted((a, b) => b - a);
    const y = heights.find((height) => !placed.some((other) => collide({ ...label, y: height }, other)));
    if (y === undefined) return [];
    placed.push({ ...label, y });
    return [{ label, lift: label.y - y }];
  });
}
