import type { Condition } from '../../battle/model/triggers.ts';

export const DIFFICULTY_RULES: readonly Condition[] = [];
