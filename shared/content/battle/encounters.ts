import type { Encounter } from '../../battle/model/blueprints.ts';
import { Catalogue } from '../../core/catalogue.ts';
import { censer, guardian, sentinel } from './bosses/guardian.ts';
import { bastion } from './pirates/bastion.ts';
import { leech } from './pirates/leech.ts';
import { longbow } from './pirates/longbow.ts';
import { marauder } from './pirates/marauder.ts';
import { reaver } from './pirates/reaver.ts';
import { scorcher } from './pirates/scorcher.ts';
import { siren } from './pirates/siren.ts';
import { stitcher } from './pirates/stitcher.ts';

/** From the gentlest to The Guardian, which is the order in which a skirmish presses on. */
export const ENCOUNTERS = new Catalogue<Encounter>('encounter', [
  {
    key: 'toll-gate',
    name: 'Toll Gate',
    region: 'The Verdigris',
    sky: 'verdigris',
    brief: 'They want a tenth of your cargo. Then they will want the other nine.',
    opening: [reaver, scorcher, leech],
    waiting: [stitcher, longbow],
  },
  {
    key: 'shield-wall',
    name: 'Shield Wall',
    region: 'The Verdigris',
    sky: 'verdigris',
    brief: 'One to shoot, one to shield, one to mend. They have done this before.',
    opening: [longbow, bastion, stitcher],
    waiting: [reaver, longbow],
    places: 4,
  },
  {
    key: 'false-beacon',
    name: 'False Beacon',
    region: 'Ember Drift',
    sky: 'ember',
    brief: 'The distress call is in a lovely voice. Your drones want to go and look.',
    opening: [siren, leech, reaver],
    waiting: [longbow, scorcher],
    places: 4,
  },
  {
    key: 'powder-run',
    name: 'Powder Run',
    region: 'Ember Drift',
    sky: 'ember',
    brief: 'A fuel convoy, flying far too close together. It would be a shame if one blew.',
    opening: [scorcher, reaver, scorcher],
    waiting: [bastion, reaver],
    places: 4,
  },
  {
    key: 'rusted-crown',
    name: 'The Rusted Crown',
    region: 'Cinder Reach',
    sky: 'cinder',
    brief: 'A pirate king’s flagship, and everyone who still owes him money.',
    opening: [marauder, reaver, stitcher],
    waiting: [siren, leech],
  },
  {
    key: 'guardian',
    name: 'The Guardian',
    region: 'Cinder Reach',
    sky: 'cinder',
    brief: 'It has kept the last gate for longer than anyone has wanted to pass.',
    opening: [guardian, sentinel, censer],
    hangar: [sentinel, censer],
  },
]);
