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

/** Comings and goings, turns and endings. */
export const BATTLE_EFFECTS = {
  'turn.player': patch('plain', chimes('D4 A4 D5', 0.07, 0.6), thump(150, 0.2)),
  'turn.enemy': patch('plain', horns('E3 D3', 0.14, 0.45), thump(130, 0.3)),
  intentMoved: patch('quiet', beeps('G4 C5 G4', 0.06)),
  intentLost: patch('quiet', tone('triangle', [520, 200], 0.22)),
  pass: patch('quiet', beeps('F4 F4', 0.12)),
  trait: patch('quiet', chimes('G5 C6', 0.05, 0.2)),

  arrival: patch(
    'plain',
    noise('band', [2200, 350], 0.15, { attack: 0.15, q: 2 }),
    thump(220, 0.3, { at: 0.16, gain: 0.7 }),
  ),
  bossArrival: patch(
    'moment',
    explosion(1.6),
    horns('A1 A2 E3', 0, 0.8, { attack: 0.25, hold: 0.5, gain: 0.35 }),
    horns('Bb1 Bb2 F3', 0, 1.8, { at: 1, attack: 0.15, hold: 0.5, gain: 0.4 }),
    thump(140, 0.9, { at: 1 }),
  ),
  escape: patch(
    'plain',
    tone('triangle', [160, 1300], 0.35, { attack: 0.12, gain: 0.5 }),
    noise('band', [400, 2600], 0.35, { attack: 0.12, q: 2 }),
  ),
  destruction: patch('strong', explosion(1), clang([310, 170], 0.5, { at: 0.09, gain: 0.2 })),
  greatDestruction: patch(
    'moment',
    explosion(0.6, { gain: 0.6 }),
    explosion(0.7, { at: 0.17, gain: 0.7 }),
    explosion(2.3, { at: 0.38 }),
  ),
  crippling: patch(
    'moment',
    explosion(0.8),
    tone('saw', [230, 40], 1.5, {
      hold: 0.3,
      gain: 0.4,
      tremolo: { hz: 9, depth: 0.6 },
      ...lowPass([1200, 200], 2),
    }),
  ),
  shutDown: patch('plain', tone('saw', [330, 45], 0.7, { hold: 0.1, ...lowPass([1500, 150]) })),
  surrender: patch('plain', chimes('C5 A4 F4', 0.16, 0.6)),
  breach: patch(
    'moment',
    explosion(0.7),
    clang([150, 125], 1.1, { gain: 0.7 }),
    noise('band', [2400, 900], 1, { at: 0.2, attack: 0.15, gain: 0.6 }),
    repeated(
      2,
      0.4,
      tone('saw', [349, 440], 0.1, { at: 0.5, attack: 0.04, hold: 0.18, gain: 0.2, ...lowPass(1400) }),
    ),
  ),

  victory: patch(
    'moment',
    horns('C4 F4 G4', 0.16, 0.35, { hold: 0.06 }),
    horns('F3 C4 F4 A4 C5', 0, 1.8, { at: 0.5, hold: 0.5, gain: 0.55 }),
    chimes('F5 A5 C6', 0.1, 1.4, { at: 0.5, gain: 0.3 }),
    thump(150, 0.5, { at: 0.5 }),
  ),
  defeat: patch(
    'moment',
    horns('A3 G3 E3', 0.42, 0.6, { hold: 0.25 }),
    horns('D2 A2 D3 F3', 0, 2.2, { at: 1.3, attack: 0.12, hold: 0.5, gain: 0.6 }),
  ),
  retreat: patch(
    'strong',
    horns('A3 G3', 0.22, 0.4),
    horns('A2 E3 A3', 0, 1.3, { at: 0.46, hold: 0.2, gain: 0.6 }),
  ),
};
