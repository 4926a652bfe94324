import { heal, riseProc } from '../../deck/combat/health.ts';
import type { Trait } from '../../deck/model/blueprints.ts';
import { seconds } from '../../deck/model/time.ts';
import { dropTrait } from '../../deck/people/traits.ts';
import { schedule } from '../../deck/scheduler/scheduler.ts';

export const fireproof: Trait = {
  key: 'fireproof',
  name: 'Fireproof',
  blurb: 'Stands in fire unharmed.',
  quirks: ['fireproof'],
};

export const unshakeable: Trait = {
  key: 'unshakeable',
  name: 'Unshakeable',
  blurb: 'Never flinches and never flees.',
  quirks: ['unflinching', 'fearless'],
};

/** What an officer can be born with or earn. */
export const OFFICER_TRAITS: readonly Trait[] = [
  fireproof,
  unshakeable,
  { key: 'deadeye', name: 'Deadeye', blurb: 'Shoots past cover.', quirks: ['deadeye'] },
  {
    key: 'quiet',
    name: 'Light-footed',
    blurb: 'Goes unseen beyond three tiles, until the shooting starts.',
    quirks: ['quiet'],
  },
  { key: 'handy', name: 'Handy', blurb: 'Cuts, loots, repairs and revives twice as fast.', diligence: 2 },
  { key: 'fleet', name: 'Fleet', blurb: 'Walks a third faster.', speed: 4 / 3 },
  {
    key: 'reckless',
    name: 'Reckless',
    blurb: 'Hits a third harder, and never flees.',
    might: 4 / 3,
    quirks: ['fearless'],
  },
  {
    key: 'bloodthirsty',
    name: 'Bloodthirsty',
    blurb: 'Regains 15 health with each kill.',
    onKill: (scope, bearer) => heal(scope, bearer, 15),
  },
  {
    key: 'stubborn',
    name: 'Stubborn',
    blurb: 'Once a fight, gets back up unaided.',
    onFall(scope, bearer) {
      dropTrait(bearer, 'stubborn');
      schedule(scope, seconds(5), riseProc, { officer: bearer.id });
    },
  },
];

export const INJURIES: readonly Trait[] = [
  { key: 'limp', name: 'Limp', blurb: 'Walks more slowly.', isInjury: true, speed: 0.8 },
  {
    key: 'concussion',
    name: 'Concussion',
    blurb: 'Fires and works more slowly.',
    isInjury: true,
    haste: 0.8,
    diligence: 0.7,
  },
  {
    key: 'crackedRibs',
    name: 'Cracked ribs',
    blurb: 'Does not recover health unaided.',
    isInjury: true,
    quirks: ['unhealing'],
  },
];

export const machine: Trait = {
  key: 'machine',
  name: 'Machine',
  blurb: 'Feels neither fire nor pain, and shows no life sign. Arcs hurt it badly.',
  quirks: ['machine', 'fireproof', 'unflinching'],
};
