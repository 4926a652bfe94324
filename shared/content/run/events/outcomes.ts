/** Shorthand for what an event's choices lead to. */
import type { BoardingObjective, StationKey } from '../../../deck/model/keys.ts';
import type { Change } from '../../../run/model/change.ts';
import type { EventOutcome } from '../../../run/model/content.ts';

/** The outcomes of a choice that is no gamble. */
export function surely(story: string, ...changes: Change[]): EventOutcome[] {
  return [{ story, changes }];
}

export function chance(percent: number, story: string, ...changes: Change[]): EventOutcome {
  return { percent, story, changes };
}

export const scrap = (amount: number): Change => ({ kind: 'scrap', amount });
export const hull = (amount: number): Change => ({ kind: 'hull', amount });
export const maxHull = (amount: number): Change => ({ kind: 'maxHull', amount });
export const reputation = (amount: number): Change => ({ kind: 'reputation', amount });
/** A positive amount is how many steps the pirate fleet gains. */
export const pursuit = (amount: number): Change => ({ kind: 'pursuit', amount });

export const weapon = (key: string): Change => ({ kind: 'weapon', key });
export const trait = (key: string): Change => ({ kind: 'trait', key });
export const wreck = (key: StationKey): Change => ({ kind: 'wreckStation', key });
export const boarding = (key: BoardingObjective): Change => ({ kind: 'boarding', key });
export const battle = (key?: string): Change => ({ kind: 'battle', ...(key && { key }) });

export const COMMON_MODULE: Change = { kind: 'module', rarity: 'common' };
export const RARE_MODULE: Change = { kind: 'module', rarity: 'rare' };
export const LOSE_MODULE: Change = { kind: 'loseModule' };
export const DRONE: Change = { kind: 'drone' };
export const UPGRADE: Change = { kind: 'upgrade' };
export const MEND_DRONES: Change = { kind: 'mendDrones' };
export const MEND_STATIONS: Change = { kind: 'mendStations' };
export const RECRUIT: Change = { kind: 'recruit' };
export const INJURY: Change = { kind: 'injure' };
export const LOSE_OFFICER: Change = { kind: 'loseOfficer' };
export const REST: Change = { kind: 'rest' };
