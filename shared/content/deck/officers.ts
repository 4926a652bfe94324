import { heal, perishProc, revive } from '../../deck/combat/health.ts';
import { chestOf } from '../../deck/combat/shots.ts';
import type { FighterBlueprint, Trait } from '../../deck/model/blueprints.ts';
import { Aggressor, Downed } from '../../deck/model/components.ts';
import { seconds } from '../../deck/model/time.ts';
import { spawnFighter } from '../../deck/people/spawn.ts';
import { lendTrait } from '../../deck/people/traits.ts';
import { schedule } from '../../deck/scheduler/scheduler.ts';
import { machine } from './traits.ts';
import { arcgun, carbine, pistol, scattergun } from './weapons.ts';

const OFFICER = { civ: 'officers', armour: 0.5, might: 1, pace: 25, recourse: 'flee' } as const;
const TAUNT_RADIUS = 8;

const overcharged: Trait = {
  key: 'overcharged',
  name: 'Overcharged',
  blurb: 'Fires twice as fast, and past cover.',
  haste: 2,
  quirks: ['deadeye'],
};
const shielded: Trait = {
  key: 'shielded',
  name: 'Shield wall',
  blurb: 'Blocks every aimed shot.',
  quirks: ['shielded'],
};
export const SKILL_TRAITS: readonly Trait[] = [overcharged, shielded];

export const autogun: FighterBlueprint = {
  ...OFFICER,
  key: 'autogun',
  name: 'Autogun',
  blurb: 'Fires by itself until its cell runs down.',
  weapon: carbine,
  armour: 0,
  might: 0.8,
  pace: null,
  recourse: 'none',
  traits: [machine],
};

export const captive: FighterBlueprint = {
  ...OFFICER,
  key: 'captive',
  name: 'Captive',
  blurb: 'An unarmed salvager, who follows the nearest officer.',
  weapon: null,
  armour: 0.2,
};

export const CLASSES: readonly FighterBlueprint[] = [
  {
    ...OFFICER,
    key: 'gunner',
    name: 'Gunner',
    blurb: 'Hits hardest, from behind something.',
    weapon: carbine,
    might: 1.25,
    skill: {
      key: 'overcharge',
      name: 'Overcharge',
      blurb: 'For six seconds, fires twice as fast and past cover.',
      aim: 'self',
      range: 0,
      cooldown: seconds(25),
      use: (scope, { user }) => lendTrait(scope, user, overcharged, seconds(6)),
    },
  },
  {
    ...OFFICER,
    key: 'bulwark',
    name: 'Bulwark',
    blurb: 'Goes through the door first.',
    weapon: scattergun,
    armour: 0.68,
    pace: 27,
    skill: {
      key: 'shieldWall',
      name: 'Shield wall',
      blurb: 'Draws the fire of every foe in sight, and blocks all aimed shots for five seconds.',
      aim: 'self',
      range: 0,
      cooldown: seconds(25),
      use(scope, { user, tile }) {
        lendTrait(scope, user, shielded, seconds(5));
        for (const foe of scope.crowd.within('others', tile, TAUNT_RADIUS, (other) => other.has(Aggressor))) {
          foe.edit(Aggressor).target = user.id;
        }
      },
    },
  },
  {
    ...OFFICER,
    key: 'medic',
    name: 'Medic',
    blurb: 'The only way to win back a lost third of health.',
    weapon: pistol,
    skill: {
      key: 'patchUp',
      name: 'Patch up',
      blurb: 'Restores 40 health to a friend in sight, or puts a downed one back on their feet.',
      aim: 'ally',
      range: 6,
      cooldown: seconds(20),
      use(scope, { user, ally }) {
        scope.emit({
          type: 'beam',
          source: user.id,
          style: 'mend',
          from: chestOf(scope, user),
          to: chestOf(scope, ally),
        });
        if (ally.has(Downed)) revive(scope, ally);
        else heal(scope, ally, 40);
      },
    },
  },
  {
    ...OFFICER,
    key: 'engineer',
    name: 'Engineer',
    blurb: 'Brings a fifth gun, which draws fire too.',
    weapon: arcgun,
    skill: {
      key: 'autogun',
      name: 'Autogun',
      blurb: 'Sets up a gun that fires by itself for twenty seconds.',
      aim: 'tile',
      range: 3,
      cooldown: seconds(35),
      use(scope, { tile }) {
        schedule(scope, seconds(20), perishProc, { unit: spawnFighter(scope, autogun, tile).id });
      },
    },
  },
];
