import { EFFECTS, type EffectName } from '../effects/index.ts';

/** When an effect sounds, in seconds. */
export interface Span {
  readonly effect: EffectName;
  readonly start: number;
  readonly end: number;
}

/** Two of a kind any closer than this are heard as one, only louder. */
const LEAST_GAP = 0.06;
const MOST_OF_A_KIND = 3;
/** Each level has room to start when the ones below it have none, so a din never drowns the news. */
const MOST_IN_ALL = { faint: 6, quiet: 10, plain: 14, strong: 18, moment: 24 } as const;
/** With this many sounding, the next has half the power. */
const CROWD = 8;

/** The gain at which an effect can join those that are playing. It is 0 if there is no room. */
export function roomFor({ effect, start }: Omit<Span, 'end'>, playing: readonly Span[]): number {
  const { level } = EFFECTS[effect];
  const others = playing.filter(({ end }) => end > start);
  const alike = others.filter((other) => other.effect === effect);
  const isDoubled = alike.some((other) => Math.abs(other.start - start) < LEAST_GAP);
  if (isDoubled || alike.length >= MOST_OF_A_KIND || others.length >= MOST_IN_ALL[level]) return 0;
  return level === 'moment' ? 1 : 1 / Math.sqrt(1 + others.length / CROWD);
}
