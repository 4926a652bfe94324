import { telegraph } from '../../deck/combat/blasts.ts';
import type { FighterBlueprint, Trait } from '../../deck/model/blueprints.ts';
import { seconds } from '../../deck/model/time.ts';
import { civOf } from '../../deck/people/hostility.ts';
import { lendTrait } from '../../deck/people/traits.ts';
import { tileOf } from '../../deck/space/body.ts';
import { fireproof, unshakeable } from './traits.ts';
import { axe, carbine, flamer, fuelTank, launcher, longrifle, pistol } from './weapons.ts';

const PIRATE = {
  civ: 'pirates',
  armour: 0,
  might: 1,
  pace: 29,
  recourse: 'flee',
  jobs: ['extinguish', 'man', 'eat', 'sleep'],
} as const;
const RALLY_RADIUS = 7;

export const rallied: Trait = {
  key: 'rallied',
  name: 'Rallied',
  blurb: 'Fires half as fast again, and will not flee.',
  haste: 1.5,
  quirks: ['fearless'],
};

const commanding: Trait = {
  key: 'commanding',
  name: 'Commanding',
  blurb: 'Each shot rallies the pirates in sight.',
  onAttack(scope, bearer) {
    for (const hand of scope.crowd.within('others', tileOf(bearer), RALLY_RADIUS)) {
      if (hand !== bearer && civOf(hand) === 'pirates') lendTrait(scope, hand, rallied, seconds(3));
    }
  },
};

const volatile: Trait = {
  key: 'volatile',
  name: 'Volatile',
  blurb: fuelTank.blurb,
  onFall: (scope, bearer) => telegraph(scope, bearer, fuelTank, tileOf(bearer)),
};

export const PIRATES: readonly FighterBlueprint[] = [
  {
    ...PIRATE,
    key: 'cutthroat',
    name: 'Cutthroat',
    blurb: 'Quick, and twice as deadly to anyone who is looking elsewhere. Shoot back.',
    weapon: pistol,
    pace: 23,
  },
  {
    ...PIRATE,
    key: 'brute',
    name: 'Brute',
    blurb: 'Nothing stops the axe. Step out of the marked floor.',
    weapon: axe,
    armour: 0.35,
    recourse: 'none',
    traits: [unshakeable],
  },
  {
    ...PIRATE,
    key: 'marksman',
    name: 'Marksman',
    blurb: 'Owns every long line of sight. Get behind something, or get close.',
    weapon: longrifle,
    might: 0.8,
  },
  {
    ...PIRATE,
    key: 'firebug',
    name: 'Firebug',
    blurb: 'Burns you out of cover, and blows up when he falls. Drop him at a distance.',
    weapon: flamer,
    recourse: 'none',
    traits: [fireproof, volatile],
    jobs: ['man', 'eat', 'sleep'],
  },
  {
    ...PIRATE,
    key: 'grenadier',
    name: 'Grenadier',
    blurb: 'Shells whoever stands still, and loves a crowded doorway. Keep moving.',
    weapon: launcher,
  },
  {
    ...PIRATE,
    key: 'captain',
    name: 'Captain',
    blurb: 'Rallies the crew with every shot, and patches up once. Take the captain first.',
    weapon: carbine,
    armour: 0.3,
    recourse: 'heal',
    traits: [commanding],
    jobs: ['man'],
    guards: 'bridge',
  },
];
