export const TICKS_PER_SECOND = 60;

/** Machines think for each entity once in this many ticks. */
export const PHASES = 5;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
