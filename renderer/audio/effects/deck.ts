import { patch } from '../synth/patch.ts';
import {
  beeps,
  chimes,
  clang,
  explosion,
  horns,
  lowPass,
  noise,
  repeated,
  thump,
  tone,
} from '../synth/shapes.ts';

/** Hand weapons are short and quiet, because many fire at once. */
export const DECK_EFFECTS = {
  'beam.bolt': patch('quiet', tone('saw', [1100, 240], 0.13, lowPass([3200, 900])), thump(220, 0.06)),
  'beam.pellets': patch('plain', noise('low', [3200, 400], 0.22, { gain: 2.5 }), thump(190, 0.13)),
  'beam.lance': patch(
    'plain',
    tone('saw', [1700, 180], 0.4, lowPass([3600, 500], 2)),
    noise('band', 2000, 0.05, { gain: 1.5 }),
    thump(200, 0.15),
  ),
  'beam.flame': patch('quiet', noise('low', [1400, 600], 0.3, { attack: 0.06, hold: 0.08 })),
  'beam.arc': patch(
    'quiet',
    tone('square', [420, 260], 0.18, { vibrato: { hz: 83, depth: 0.5 }, ...lowPass(2600) }),
  ),
  'beam.mend': patch('quiet', chimes('A4 C5 F5', 0.05, 0.25, { attack: 0.02 })),
  pistol: patch('quiet', tone('triangle', [1400, 420], 0.09), noise('band', 1800, 0.03)),
  lob: patch('plain', tone('sine', [150, 380], 0.12), noise('band', 700, 0.1)),
  'blast.grenade': patch('strong', explosion(0.7)),
  'blast.swing': patch(
    'plain',
    noise('band', [1800, 400], 0.16, { attack: 0.04, q: 2 }),
    clang(330, 0.16, { at: 0.06, gain: 0.3 }),
  ),
  'blast.fireball': patch('strong', explosion(1), noise('low', [500, 1600], 0.9, { attack: 0.15, gain: 2 })),

  hit: patch('faint', thump(280, 0.08), noise('band', 900, 0.05)),
  ricochet: patch('faint', clang([1300, 900], 0.12)),
  fall: patch(
    'quiet',
    thump(200, 0.16),
    thump(160, 0.2, { at: 0.13 }),
    noise('low', [900, 250], 0.3, { gain: 2 }),
  ),
  officerDown: patch('moment', thump(170, 0.4), horns('Bb3 A3 D3', 0.18, 0.6)),
  teleport: patch('plain', clang([250, 1300], 0.2, { attack: 0.1, tremolo: { hz: 32, depth: 0.6 } })),
  noticed: patch('quiet', beeps('E5 Bb5', 0.05)),
  skill: patch(
    'plain',
    noise('band', [500, 2000], 0.15, { attack: 0.08 }),
    horns('G4 D5', 0.07, 0.35, { gain: 0.4 }),
  ),
  deploy: patch('plain', repeated(3, 0.06, clang(294, 0.07)), beeps('D5 A5', 0.07, { at: 0.22 })),

  'door.open': patch('faint', noise('band', [600, 1700], 0.2, { attack: 0.05, q: 1.5 })),
  'door.closed': patch(
    'faint',
    noise('band', [1500, 500], 0.12, { attack: 0.05 }),
    thump(190, 0.09, { at: 0.13, gain: 0.5 }),
  ),
  'door.locked': patch('quiet', repeated(2, 0.08, clang(260, 0.08))),
  'door.sealed': patch(
    'plain',
    clang(140, 0.4),
    noise('band', [1800, 700], 0.35, { at: 0.06, attack: 0.04, gain: 0.7 }),
  ),
  'door.cut': patch(
    'plain',
    noise('band', 2200, 0.25, { tremolo: { hz: 40, depth: 0.8 } }),
    clang([200, 170], 0.5, { at: 0.16, gain: 0.7 }),
  ),

  alarm: patch(
    'moment',
    repeated(3, 0.42, tone('saw', [349, 523], 0.1, { attack: 0.04, hold: 0.22, ...lowPass(1500) })),
  ),
  alarmNear: patch('plain', beeps('Bb4 Bb4 Bb4', 0.2, { hold: 0.06 })),
  order: patch('quiet', beeps('G5 C6', 0.055), noise('band', 1700, 0.04, { gain: 0.5 })),
  select: patch('quiet', beeps('C5', 0)),
  pause: patch('quiet', tone('triangle', [440, 220], 0.16)),
  resume: patch('quiet', tone('triangle', [220, 440], 0.1, { attack: 0.06 })),
  jobDone: patch('plain', chimes('C5 G5', 0.08, 0.3)),
  objectiveDone: patch('strong', chimes('F4 C5 F5 A5', 0.1, 0.9), horns('F3 C4', 0, 0.9, { gain: 0.3 })),
  objectiveFailed: patch('strong', horns('G3 F3 E3', 0.18, 0.5)),
};
