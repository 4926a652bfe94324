import type { Condition } from '../../battle/model/triggers.ts';

/** Each is keyed by its station. */
export const STATION_BONUSES: readonly Condition[] = [];
