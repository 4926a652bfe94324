/** A pointed arch that stands on `y`, centred on `x`. */
export function lancet(x: number, y: number, width: number, height: number): string {
  const half = width / 2;
  return `M${x - half},${y} v${width - height} q0,${-width * 0.6} ${half},${-width} q${half},${width * 0.4} ${half},${width} V${y}Z`;
}
