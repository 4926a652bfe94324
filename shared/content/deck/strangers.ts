import type { FighterBlueprint } from '../../deck/model/blueprints.ts';
import { machine } from './traits.ts';
import { arcgun, carbine, scattergun } from './weapons.ts';

export const SALVAGERS: readonly FighterBlueprint[] = [
  {
    key: 'scrapper',
    name: 'Scrapper',
    blurb: 'Here for the wiring, not for you. One stray grenade changes that.',
    civ: 'salvagers',
    weapon: scattergun,
    armour: 0.2,
    might: 1,
    pace: 29,
    recourse: 'heal',
    jobs: ['extinguish', 'man'],
  },
];

const SECURITY_MACHINE = { civ: 'security', might: 1, traits: [machine] } as const;

export const SECURITY: readonly FighterBlueprint[] = [
  {
    ...SECURITY_MACHINE,
    key: 'turret',
    name: 'Turret',
    blurb: 'Heavily plated and bolted down. Go round it, outrange it, or bring an arcgun.',
    weapon: carbine,
    armour: 0.45,
    pace: null,
    recourse: 'none',
  },
  {
    ...SECURITY_MACHINE,
    key: 'warden',
    name: 'Warden',
    blurb:
      'Its arc jumps through a bunched squad. When hurt it ports away, and comes back from another side.',
    weapon: arcgun,
    armour: 0.2,
    pace: 31,
    recourse: 'port',
  },
];
