import type { Sector } from '../../run/model/content.ts';
import { SECTOR_FIGHTS } from '../battle/sectors/index.ts';

export const SECTORS: readonly Sector[] = [
  {
    key: 'verdigris',
    name: 'The Verdigris',
    story: 'Old trade lanes, gone green with neglect. The pirates here still bother to ask for a toll.',
    garrison: 0.7,
    derelicts: ['The Patient Debtor', 'The Green Widow', 'The Second Mortgage', 'The Fair Warning'],
    ...SECTOR_FIGHTS.verdigris,
  },
  {
    key: 'ember',
    name: 'Ember Drift',
    story: 'A war ended here, and nobody swept up. The wreckers have been living off it ever since.',
    garrison: 0.85,
    derelicts: ['The Last Shift', 'The Slag Queen', 'The Unpaid Wage', 'The Long Weekend'],
    ...SECTOR_FIGHTS.ember,
  },
  {
    key: 'cinder',
    name: 'Cinder Reach',
    story: 'The last light before the gate. Here the pirates have stopped plundering and started to pray.',
    garrison: 1,
    derelicts: ['The Humble Petition', 'The Ninth Vigil', 'The Ash Bride', 'The Answered Prayer'],
    ...SECTOR_FIGHTS.cinder,
  },
];
