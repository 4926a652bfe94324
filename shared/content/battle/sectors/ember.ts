import { furnace } from '../bosses/furnace.ts';
import { glass } from '../bosses/glass.ts';
import { silence } from '../bosses/silence.ts';
import { heatSoak, solarFlare } from '../hazards.ts';
import { intercept, protect, survive } from '../objectives.ts';
import { courier } from '../pirates/courier.ts';
import { gnat } from '../pirates/gnat.ts';
import { leech } from '../pirates/leech.ts';
import { longbow } from '../pirates/longbow.ts';
import { marauder } from '../pirates/marauder.ts';
import { minelayer } from '../pirates/minelayer.ts';
import { privateer } from '../pirates/privateer.ts';
import { reaver } from '../pirates/reaver.ts';
import { scorcher } from '../pirates/scorcher.ts';
import { dredger } from '../wreckers/dredger.ts';
import { heckler } from '../wreckers/heckler.ts';
import { lodestone } from '../wreckers/lodestone.ts';
import { prism } from '../wreckers/prism.ts';
import { vulture } from '../wreckers/vulture.ts';
import { hauler } from './hauler.ts';
import { defineRank, defineSector } from './sector.ts';

/** Wreckers, who spoil the plan that worked in the first sector. */
export const ember = defineSector({
  region: 'Ember Drift',
  sky: 'ember',
  rank: defineRank('veteran', 'Veterans', 30, 15),
  hazards: [solarFlare, heatSoak],
  battles: [
    {
      key: 'false-lights',
      name: 'False Lights',
      brief: 'The channel markers are very clear, and lead straight into a magnet.',
      opening: [lodestone, longbow, heckler],
      waiting: [leech, vulture],
      places: 4,
    },
    {
      key: 'pickings',
      name: 'Pickings',
      brief: 'They do not mind who wins. They have brought bibs.',
      opening: [vulture, gnat, prism],
      waiting: [scorcher, longbow],
      places: 4,
    },
    {
      key: 'spare-parts',
      name: 'Spare Parts',
      brief: 'You have destroyed some of these ships before. So has everybody.',
      opening: [dredger, heckler, vulture],
      waiting: [gnat],
      places: 4,
    },
    {
      key: 'salvage-rights',
      name: 'Salvage Rights',
      brief: 'The law says that a wreck is anyone’s. The Hauler is not a wreck yet.',
      objective: protect,
      wards: [hauler],
      opening: [dredger, vulture, heckler],
      waiting: [reaver],
    },
    {
      key: 'sealed-bid',
      name: 'Sealed Bid',
      brief: 'Your hull is up for auction, and the winning offer is just leaving.',
      objective: intercept,
      opening: [courier, prism, heckler],
      waiting: [gnat, vulture],
    },
    {
      key: 'slag-run',
      name: 'Slag Run',
      brief: 'The only way out is through the tip, and the tip is occupied.',
      objective: survive,
      opening: [privateer, prism, heckler],
      waiting: [vulture, scorcher, minelayer, lodestone],
    },
  ],
  elites: [
    {
      key: 'breakers-yard',
      name: 'The Breakers’ Yard',
      brief: 'Ships go in at one end. Cutlery comes out at the other.',
      opening: [dredger, lodestone, longbow],
      waiting: [vulture, heckler],
    },
    {
      key: 'hostile-takeover',
      name: 'Hostile Takeover',
      brief: 'The pod is behind the magnet. They are very proud of this.',
      opening: [privateer, lodestone, prism],
      waiting: [longbow, vulture],
    },
    {
      key: 'fire-sale',
      name: 'Fire Sale',
      brief: 'Everything must go, and most of it is already alight.',
      opening: [marauder, prism, scorcher],
      waiting: [heckler, gnat],
    },
  ],
  bosses: [
    {
      key: 'silence',
      name: 'The Silence',
      brief: 'Every channel goes dead, one after another, in order of usefulness.',
      opening: [silence, heckler, longbow],
      hangar: [vulture, lodestone],
    },
    {
      key: 'glass',
      name: 'The Looking Glass',
      brief: 'There is a rocket dead ahead. It looks tired, and it is arming.',
      opening: [glass, prism, heckler],
      hangar: [vulture, leech],
    },
    {
      key: 'furnace',
      name: 'Old Furnace',
      brief: 'It has been melting down ships for two hundred years, and nobody has found the switch.',
      opening: [furnace, vulture, scorcher],
      hangar: [prism, lodestone],
    },
  ],
});
