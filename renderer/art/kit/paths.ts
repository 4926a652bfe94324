/** SVG path data for common outlines. Angles are in degrees, clockwise from the right. */

/** The "x,y" pair at a distance and an angle from the origin. */
export function polar(radius: number, degrees: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${(radius * Math.cos(radians)).toFixed(2)},${(radius * Math.sin(radians)).toFixed(2)}`;
}

export function ellipse(x: number, y: number, radiusX: number, radiusY: number): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX},${y} ${half} ${2 * radiusX},0 ${half} ${-2 * radiusX},0Z`;
}

export function circle(x: number, y: number, radius: number): string {
  return ellipse(x, y, radius, radius);
}

export function rectangle(x: number, y: number, width: number, height: number, rounding = 0): string {
  const radius = Math.min(rounding, width / 2, height / 2);
  const corner = `A${radius} ${radius} 0 0 1`;
  const [right, bottom] = [x + width, y + height];
  return [
    `M${x + radius},${y} H${right - radius} ${corner} ${right},${y + radius}`,
    `V${bottom - radius} ${corner} ${right - radius},${bottom}`,
    `H${x + radius} ${corner} ${x},${bottom - radius}`,
    `V${y + radius} ${corner} ${x + radius},${y}Z`,
  ].join(' ');
}

/** An open arc around the origin, of less than half a turn. */
export function arc(radius: number, from: number, to: number): string {
  return `M${polar(radius, from)} A${radius} ${radius} 0 0 1 ${polar(radius, to)}`;
}

/** A piece of a ring around the origin, of less than half a turn. */
export function ringSegment(inner: number, outer: number, from: number, to: number): string {
  return `${arc(outer, from, to)} L${polar(inner, to)} A${inner} ${inner} 0 0 0 ${polar(inner, from)}Z`;
}

/** Flips every "x,y" pair from top to bottom. The path must not use `V`, `v` or arcs. */
export function mirrored(path: string): string {
  return path.replaceAll(/,(-?[\d.]+)/g, (_, y: string) => `,${-Number(y)}`);
}

/** A path together with its mirror image. */
export function bothSides(path: string): string {
  return `${path} ${mirrored(path)}`;
}

/** A regular polygon around the origin with a corner at the top, or a star if `notch` is less than `radius`. */
export function polygon(corners: number, radius: number, notch = radius): string {
  const points = Array.from({ length: corners }, (_, corner) =>
    polar(corner % 2 ? notch : radius, (corner * 360) / corners - 90),
  );
  return `M${points.join(' L')}Z`;
}
