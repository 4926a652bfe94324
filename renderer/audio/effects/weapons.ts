import { ULTIMATE_WIND_UP_MS, WIND_UP_MS } from '../../director/battle/beats.ts';
import { patch } from '../synth/patch.ts';
import { chimes, clang, explosion, horns, lowPass, noise, repeated, thump, tone } from '../synth/shapes.ts';

const WIND_UP = WIND_UP_MS / 1000;
const ULTIMATE = ULTIMATE_WIND_UP_MS / 1000;
/** It swells until just before the impact. */
const GATHERING = { attack: WIND_UP * 0.8 };

/** An attack in space is its motion's wind-up, then its element's shot, then its element's impact. */
export const WEAPON_EFFECTS = {
  'windUp.beam': patch('quiet', tone('saw', [147, 587], 0.12, { ...GATHERING, ...lowPass([500, 2600], 2) })),
  'windUp.shots': patch('quiet', repeated(3, 0.09, noise('band', [1500, 700], 0.06), thump(300, 0.07))),
  'windUp.missiles': patch(
    'quiet',
    repeated(2, 0.09, thump(200, 0.1, { gain: 0.5 }), noise('band', [500, 2000], 0.25, { attack: 0.16 })),
  ),
  'windUp.wave': patch(
    'quiet',
    tone('triangle', [130, 330], 0.2, { ...GATHERING, tremolo: { hz: 13, depth: 0.8 } }),
    noise('band', [300, 1100], 0.2, { ...GATHERING, q: 2, gain: 0.8 }),
  ),
  'windUp.ram': patch(
    'plain',
    tone('saw', [55, 130], 0.12, { ...GATHERING, gain: 0.5, ...lowPass([250, 900]) }),
    noise('low', [250, 1300], 0.12, { ...GATHERING, gain: 2 }),
  ),
  'windUp.stream': patch(
    'quiet',
    tone('sine', [392, 784], 0.25, { attack: 0.25, vibrato: { hz: 17, depth: 0.05 } }),
    noise('band', [900, 1800], 0.25, { attack: 0.25, q: 3, gain: 0.5 }),
  ),
  'windUp.pulse': patch('quiet', repeated(2, 0.16, tone('sine', [220, 440], 0.2, { attack: 0.05 }))),
  'windUp.nova': patch(
    'strong',
    [73, 110, 148].map((hz) =>
      tone('saw', [hz, hz * 4], 0.08, { attack: ULTIMATE - 0.1, ...lowPass([250, 3200], 1.5) }),
    ),
    noise('band', [250, 2600], 0.08, { attack: ULTIMATE - 0.1, gain: 2, tremolo: { hz: 16, depth: 0.5 } }),
  ),
  ultimate: patch('moment', explosion(2), horns('D2 D3 A3 D4', 0, 2.2, { gain: 0.2 })),

  'shot.plain': patch('plain', tone('square', [880, 200], 0.2, lowPass([2800, 700]))),
  'shot.kinetic': patch('plain', thump(240, 0.16), noise('band', [2000, 500], 0.14, { gain: 1.8 })),
  'shot.plasma': patch(
    'plain',
    tone('saw', [420, 90], 0.36, { attack: 0.02, ...lowPass([2000, 300], 3) }),
    noise('band', [1100, 400], 0.36, { attack: 0.03, gain: 1.5 }),
  ),
  'shot.radiation': patch(
    'plain',
    tone('triangle', [620, 520], 0.3, { attack: 0.03, hold: 0.06, tremolo: { hz: 34, depth: 0.9 } }),
    tone('sine', [655, 540], 0.36, { attack: 0.03, gain: 0.6 }),
  ),
  'shot.ion': patch(
    'plain',
    tone('saw', [1900, 330], 0.24, { vibrato: { hz: 63, depth: 0.25 }, ...lowPass(3000) }),
  ),
  'shot.quantum': patch(
    'plain',
    clang([300, 1200], 0.2, { attack: 0.14 }),
    tone('sine', [1200, 300], 0.2, { attack: 0.14, gain: 0.6 }),
  ),

  'impact.plain': patch('strong', explosion(0.4)),
  'impact.kinetic': patch(
    'strong',
    thump(190, 0.3),
    clang([235, 205], 0.4, { gain: 0.6 }),
    noise('low', [3000, 300], 0.22, { gain: 2 }),
  ),
  'impact.plasma': patch(
    'strong',
    thump(150, 0.3),
    noise('low', [2000, 350], 0.7, { attack: 0.02, gain: 3 }),
    noise('band', 2400, 0.7, { attack: 0.08, gain: 0.4, tremolo: { hz: 27, depth: 1 } }),
  ),
  'impact.radiation': patch(
    'strong',
    thump(170, 0.25),
    tone('triangle', [311, 262], 0.6, { gain: 0.6, tremolo: { hz: 22, depth: 0.8 } }),
    [0, 0.05, 0.08, 0.17, 0.21, 0.32, 0.45].map((at) =>
      noise('band', 2100, 0.02, { at, q: 3, gain: 1 - at }),
    ),
  ),
  'impact.ion': patch(
    'strong',
    thump(220, 0.16),
    tone('square', [130, 95], 0.42, { gain: 0.5, vibrato: { hz: 47, depth: 0.4 }, ...lowPass(2400) }),
    noise('band', [3000, 1300], 0.36, { q: 2, tremolo: { hz: 55, depth: 1 } }),
  ),
  'impact.quantum': patch(
    'strong',
    thump(200, 0.5),
    clang([880, 110], 0.6, { gain: 0.6 }),
    chimes('A5 E5 Bb5', 0.07, 0.5, { gain: 0.25 }),
  ),
  miss: patch('quiet', noise('band', [2200, 450], 0.3, { attack: 0.07, q: 2.5 })),
  absorbed: patch('plain', clang([520, 440], 0.35, { tremolo: { hz: 24, depth: 0.5 } }), thump(200, 0.12)),
  scorch: patch('quiet', noise('band', [1500, 600], 0.4, { attack: 0.03, tremolo: { hz: 23, depth: 0.7 } })),
};
