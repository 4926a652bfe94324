import type { Cutout } from '../drawing.ts';

/** Names each cutout for its group and itself, as in `crate-wrecked` or `floor-hold-2`. */
export function framesOf(groups: Record<string, Record<string, Cutout> | Cutout[]>): Record<string, Cutout> {
  return Object.fromEntries(
    Object.entries(groups).flatMap(([group, cutouts]) =>
      Object.entries(cutouts).map(([name, cutout]) => [`${group}-${name}`, cutout]),
    ),
  );
}
