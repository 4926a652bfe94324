import { broodmother } from '../bosses/broodmother.ts';
import { tithekeeper } from '../bosses/tithekeeper.ts';
import { ionSquall, rustFog } from '../hazards.ts';
import { intercept, protect, survive } from '../objectives.ts';
import { bastion } from '../pirates/bastion.ts';
import { courier } from '../pirates/courier.ts';
import { gnat } from '../pirates/gnat.ts';
import { leech } from '../pirates/leech.ts';
import { longbow } from '../pirates/longbow.ts';
import { marauder } from '../pirates/marauder.ts';
import { minelayer } from '../pirates/minelayer.ts';
import { privateer } from '../pirates/privateer.ts';
import { reaver } from '../pirates/reaver.ts';
import { scorcher } from '../pirates/scorcher.ts';
import { siren } from '../pirates/siren.ts';
import { stitcher } from '../pirates/stitcher.ts';
import { hauler } from './hauler.ts';
import { defineSector } from './sector.ts';

/** Pirates, who teach the trade: pods, capital ships and all four objectives. */
export const verdigris = defineSector({
  region: 'The Verdigris',
  sky: 'verdigris',
  hazards: [rustFog, ionSquall],
  battles: [
    {
      key: 'small-change',
      name: 'Small Change',
      brief: 'They could not afford one good ship, so they bought a great many.',
      opening: [gnat, gnat, gnat],
      waiting: [reaver, leech, scorcher],
      places: 4,
    },
    {
      key: 'letter-of-marque',
      name: 'Letter of Marque',
      brief: 'It is all perfectly legal. They have a certificate, and they wrote it themselves.',
      opening: [privateer, reaver, leech],
      waiting: [gnat],
    },
    {
      key: 'press-gang',
      name: 'Press Gang',
      brief: 'They are short of crew, and have noticed that you have some.',
      opening: [privateer, scorcher, longbow],
      waiting: [gnat],
    },
    {
      key: 'bad-news',
      name: 'Bad News',
      brief: 'That Courier has your description, and it is not flattering.',
      objective: intercept,
      opening: [courier, minelayer, leech],
      waiting: [reaver, longbow],
    },
    {
      key: 'moving-day',
      name: 'Moving Day',
      brief: 'A family, their furniture, and some gentlemen offering to help carry it.',
      objective: protect,
      wards: [hauler],
      opening: [marauder, reaver, stitcher],
      waiting: [gnat],
    },
    {
      key: 'shallow-water',
      name: 'Shallow Water',
      brief: 'The drive needs five minutes to cool. The locals need about four.',
      objective: survive,
      opening: [minelayer, reaver, gnat],
      waiting: [leech, scorcher, stitcher, bastion],
    },
  ],
  elites: [
    {
      key: 'prize-crew',
      name: 'Prize Crew',
      brief: 'They have already agreed who gets your cabin.',
      opening: [privateer, bastion, longbow],
      waiting: [reaver, gnat],
    },
    {
      key: 'harbour-master',
      name: 'The Harbour Master',
      brief: 'He laid the mines himself, and sells the only chart.',
      opening: [marauder, minelayer, reaver],
      waiting: [stitcher, leech],
    },
    {
      key: 'shore-leave',
      name: 'Shore Leave',
      brief: 'One sings, one steers, and the rest come in through the wall.',
      opening: [privateer, siren, reaver],
      waiting: [gnat, stitcher],
    },
  ],
  bosses: [
    {
      key: 'tithekeeper',
      name: 'The Tithekeeper',
      brief: 'Every toll in the Verdigris ends up here. So does everyone who did not pay.',
      opening: [tithekeeper, reaver, minelayer],
      hangar: [bastion],
    },
    {
      key: 'broodmother',
      name: 'The Broodmother',
      brief: 'Every pod you have met was one of hers, and she has been counting.',
      opening: [broodmother, gnat, gnat],
      hangar: [reaver, stitcher],
      places: 4,
    },
  ],
});
