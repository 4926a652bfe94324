import { censer, guardian, sentinel } from '../bosses/guardian.ts';
import { cantor } from '../cult/cantor.ts';
import { martyr } from '../cult/martyr.ts';
import { reliquary } from '../cult/reliquary.ts';
import { wraith } from '../cult/wraith.ts';
import { pulsar, undertow } from '../hazards.ts';
import { intercept, protect, survive } from '../objectives.ts';
import { courier } from '../pirates/courier.ts';
import { privateer } from '../pirates/privateer.ts';
import { reaver } from '../pirates/reaver.ts';
import { dredger } from '../wreckers/dredger.ts';
import { heckler } from '../wreckers/heckler.ts';
import { lodestone } from '../wreckers/lodestone.ts';
import { prism } from '../wreckers/prism.ts';
import { vulture } from '../wreckers/vulture.ts';
import { hauler } from './hauler.ts';
import { defineRank, defineSector } from './sector.ts';

/** The Guardian’s cult, whose ships each ask for a share of your three actions. */
export const cinder = defineSector({
  region: 'Cinder Reach',
  sky: 'cinder',
  rank: defineRank('fanatic', 'Fanatics', 55, 25),
  hazards: [pulsar, undertow],
  battles: [
    {
      key: 'evensong',
      name: 'Evensong',
      brief: 'You are just in time for the service. You are the collection.',
      opening: [cantor, wraith, reaver],
      waiting: [martyr, heckler],
    },
    {
      key: 'candlemas',
      name: 'Candlemas',
      brief: 'A procession of little lights, all of them counting down.',
      opening: [martyr, lodestone, martyr],
      waiting: [wraith, cantor],
    },
    {
      key: 'pilgrims-way',
      name: 'Pilgrims’ Way',
      brief: 'They have carried the box for nine years, and would like to put you in it.',
      opening: [reliquary, wraith, heckler],
      waiting: [vulture],
    },
    {
      key: 'apostates',
      name: 'Apostates',
      brief: 'A Hauler full of people who have changed their minds.',
      objective: protect,
      wards: [hauler],
      opening: [reliquary, cantor, vulture],
      waiting: [martyr],
    },
    {
      key: 'glad-tidings',
      name: 'Glad Tidings',
      brief: 'If that Courier reaches the gate, they will ring every bell they have.',
      objective: intercept,
      opening: [courier, wraith, cantor],
      waiting: [martyr],
    },
    {
      key: 'vigil',
      name: 'Vigil',
      brief: 'They mean to sit up with you until the end.',
      objective: survive,
      opening: [wraith, martyr, cantor],
      waiting: [prism, reaver, martyr, wraith],
    },
  ],
  elites: [
    {
      key: 'high-mass',
      name: 'High Mass',
      brief: 'Full choir, best silver, and nobody is allowed to leave early.',
      opening: [reliquary, cantor, wraith],
      waiting: [martyr],
    },
    {
      key: 'second-coming',
      name: 'Second Coming',
      brief: 'The wreckers have found religion. It suits their line of work.',
      opening: [dredger, wraith, cantor],
      waiting: [martyr],
    },
    {
      key: 'missionaries',
      name: 'The Missionaries',
      brief: 'They would like a moment of your time, and have brought a drill.',
      opening: [privateer, wraith, martyr],
      waiting: [cantor, heckler],
    },
  ],
  bosses: [
    {
      key: 'last-gate',
      name: 'The Last Gate',
      brief: 'It has kept this gate for longer than anyone has wanted to pass. You want to pass.',
      opening: [guardian, sentinel, censer],
      waiting: [cantor, martyr],
      hangar: [sentinel, censer],
      places: 4,
    },
  ],
});
