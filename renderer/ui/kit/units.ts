import type { Point } from '../../director/layout.ts';

/** Layout pixels as a CSS length. */
export function rem(pixels: number): string {
  return `${pixels / 10}rem`;
}

export function placedAt({ x, y }: Point): { left: string; top: string } {
  return { left: rem(x), top: rem(y) };
}

/** Joins the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
