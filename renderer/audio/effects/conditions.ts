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

/** What is done to a ship short of destroying it. Good news rises in pitch, and bad news falls. */
export const CONDITION_EFFECTS = {
  shield: patch(
    'plain',
    [220, 330].map((hz) => tone('triangle', [hz, hz * 2], 0.4, { attack: 0.14 })),
    chimes('A5', 0, 0.5, { at: 0.14, gain: 0.4 }),
  ),
  shieldLost: patch('quiet', tone('triangle', [520, 170], 0.4, { tremolo: { hz: 20, depth: 0.6 } })),
  repair: patch('plain', chimes('F4 A4 C5 F5', 0.07, 0.4)),
  charge: patch('faint', tone('triangle', [294, 880], 0.1, { attack: 0.1 })),
  attune: patch('quiet', chimes('D5 A5 E6', 0.04, 0.6, { attack: 0.03 })),

  'status.boon': patch('quiet', horns('D4 A4', 0.08, 0.3)),
  'status.bane': patch('quiet', horns('Bb3 E3', 0.09, 0.3)),
  'status.fire': patch('quiet', noise('low', [350, 2000], 0.35, { attack: 0.12 })),
  'status.static': patch(
    'quiet',
    tone('square', [240, 120], 0.3, { tremolo: { hz: 30, depth: 1 }, ...lowPass(1600) }),
  ),
  'status.hack': patch('quiet', beeps('E5 Bb4 G5 A4 E5 D4', 0.04)),
  'status.phase': patch(
    'quiet',
    tone('sine', [440, 880], 0.4, { attack: 0.1, vibrato: { hz: 9, depth: 0.1 } }),
  ),
  statusEnded: patch('faint', tone('sine', [440, 587], 0.14, { attack: 0.02 })),
  statusResisted: patch('quiet', clang(700, 0.14)),

  'reaction.wildfire': patch(
    'moment',
    repeated(
      3,
      0.13,
      noise('low', [500, 2400], 0.55, { attack: 0.06, gain: 3 }),
      thump(150, 0.25, { gain: 0.6 }),
    ),
  ),
  'reaction.misfire': patch(
    'moment',
    [0, 0.07, 0.2].map((at) => clang([330, 200], 0.09, { at, gain: 0.7 })),
    explosion(0.5, { at: 0.26 }),
  ),
  'reaction.shatter': patch(
    'moment',
    explosion(0.35),
    [1480, 1130, 1870, 940, 1610].map((hz, index) => clang(hz, 0.45, { at: index * 0.04, gain: 0.2 })),
  ),
  'reaction.arc': patch(
    'moment',
    repeated(
      3,
      0.11,
      tone('saw', [1300, 180], 0.22, { vibrato: { hz: 71, depth: 0.35 }, ...lowPass(2800) }),
      thump(240, 0.12, { gain: 0.6 }),
    ),
  ),
  'reaction.meltdown': patch(
    'moment',
    explosion(1.1),
    tone('saw', [330, 50], 1.1, { gain: 0.4, vibrato: { hz: 8, depth: 0.08 }, ...lowPass([1600, 200], 3) }),
  ),
  'reaction.siphon': patch(
    'moment',
    tone('saw', [90, 440], 0.2, { attack: 0.3, ...lowPass([300, 2200], 4) }),
    chimes('A4 D5', 0.08, 0.5, { at: 0.3, gain: 0.6 }),
  ),

  'quantum.echo': patch(
    'strong',
    [1, 0.55, 0.3, 0.15].flatMap((gain, index) => chimes('A4 E5', 0, 0.3, { at: index * 0.15, gain })),
  ),
  'quantum.entangle': patch(
    'strong',
    [294, 880].map((hz) =>
      tone('triangle', [hz, 523], 0.6, { attack: 0.15, vibrato: { hz: 11, depth: 0.04 } }),
    ),
  ),
  'quantum.collapse': patch(
    'strong',
    clang([1100, 90], 0.1, { attack: 0.22, gain: 0.6 }),
    explosion(0.6, { at: 0.26 }),
  ),
  'quantum.decay': patch(
    'strong',
    chimes('Bb5 G5 E5 Bb4 G4', 0.08, 0.4, { tremolo: { hz: 26, depth: 0.7 } }),
  ),
  'quantum.tunnel': patch(
    'strong',
    noise('band', [250, 2200], 0.4, { attack: 0.2, q: 6 }),
    tone('sine', [147, 880], 0.4, { attack: 0.2, gain: 0.4 }),
  ),
  'quantum.windfall': patch('strong', chimes('D5 F5 G5 A5 C6 D6', 0.05, 0.5)),
};
