/** Bevelled plates, from which every hull is built, and the marks on them. */
import type { Material } from './materials.ts';
import { circle, mirrored, rectangle } from './paths.ts';
import { clipped, element, fill, type Markup, placed, stroke } from './svg.ts';

const SHADOW = '#04030c';

/** Bevels and shadows are offset copies, because a filter on every plate takes minutes to bake. */
export function plate(path: string, material: Material): Markup {
  const face = fill(path, `url(#${material})`);
  const shadow = [fill(path, SHADOW, 0.4), [1, 2.6, 4.4].map((width) => stroke(path, SHADOW, width, 0.13))];
  const lowerBevel = [face, fill(path, SHADOW, 0.5), placed({ x: 1, y: -2.3 }, face)];
  return [
    element('g', { class: 'cast-shadow' }, placed({ x: -0.8, y: 1.6 }, shadow)),
    stroke(path, SHADOW, 0.7, 0.6),
    clipped(path, face, fill(path, '#fff', 0.45), placed({ x: -0.5, y: 0.9 }, clipped(path, lowerBevel))),
  ];
}

/** A plate and its mirror image. The outline flips, and the lighting does not. */
export function platePair(path: string, material: Material): Markup {
  return [plate(mirrored(path), material), plate(path, material)];
}

export function block(x: number, y: number, width: number, height: number, material: Material): Markup {
  return plate(rectangle(x, y, width, height, 1.5), material);
}

export function rounded(x: number, y: number, width: number, height: number, material: Material): Markup {
  return plate(rectangle(x, y, width, height, 4), material);
}

export function disc(x: number, y: number, radius: number, material: Material): Markup {
  return plate(circle(x, y, radius), material);
}

/** A fine dark line between panels. */
export function seam(path: string): Markup {
  return stroke(path, '#120f26', 0.8, 0.65);
}

/** A flat spot: a rivet on a body, or a bulb among the lights. */
export function dot(x: number, y: number, radius: number, colour: string): Markup {
  return fill(circle(x, y, radius), colour);
}
