import type { Change, ChangeKind } from '../../../shared/run/model/change.ts';
import type { Glyph } from '../kit/icon.tsx';
import { RUN_TERMS } from './terms.ts';

interface ChangeLook extends Glyph {
  /** What sort of thing it is. */
  readonly noun: string;
}

export const CHANGE_LOOKS: Readonly<Record<ChangeKind, ChangeLook>> = {
  scrap: { noun: 'Scrap', ...RUN_TERMS.scrap.glyph },
  hull: { noun: 'Repair', ...RUN_TERMS.hull.glyph },
  maxHull: { noun: 'Hull', ...RUN_TERMS.hull.glyph },
  module: { noun: 'Module', icon: 'module', colour: 'selection' },
  loseModule: { noun: 'Module', icon: 'cross' },
  drone: { noun: 'Drone', icon: 'summon', colour: 'ally' },
  upgrade: { noun: 'Upgrade', icon: 'buff', colour: 'ally' },
  mendDrones: { noun: 'Repair', icon: 'summon', colour: 'ally' },
  wreckStation: { noun: 'Station', icon: 'sabotage' },
  mendStations: { noun: 'Repair', icon: 'work', colour: 'ally' },
  recruit: { noun: 'Officer', icon: 'rescue', colour: 'ally' },
  weapon: { noun: 'Weapon', icon: 'classGunner', colour: 'sun' },
  trait: { noun: 'Trait', icon: 'reputation', colour: 'sun' },
  injure: { noun: 'Injury', icon: 'injury' },
  loseOfficer: { noun: 'Officer', icon: 'skull' },
  rest: { noun: 'Rest', icon: 'heal', colour: 'ally' },
  reputation: { noun: 'Reputation', ...RUN_TERMS.reputation.glyph },
  pursuit: { noun: 'Pirate fleet', icon: 'skull', colour: 'ally' },
  battle: { noun: 'Battle', icon: 'attack' },
  boarding: { noun: 'Deck fight', icon: 'door' },
};

const HARMS: ReadonlySet<ChangeKind> = new Set([
  'loseModule',
  'wreckStation',
  'injure',
  'loseOfficer',
  'battle',
  'boarding',
]);

/** Whether it is a loss or a danger. */
export function isHarm({ kind, amount = 0 }: Change): boolean {
  return HARMS.has(kind) || (kind === 'pursuit' ? amount > 0 : amount < 0);
}
