import { patch } from '../synth/patch.ts';
import { beeps, chimes, clang, horns, lowPass, noise, repeated, thump, tone } from '../synth/shapes.ts';

export const VOYAGE_EFFECTS = {
  jump: patch(
    'strong',
    tone('saw', [73, 587], 0.1, { attack: 0.35, gain: 0.4, ...lowPass([300, 2600], 2) }),
    thump(190, 0.6, { at: 0.38 }),
    noise('band', [2400, 200], 1, { at: 0.36, attack: 0.03, gain: 1.6 }),
  ),
  newSector: patch('strong', horns('D3 A3 D4 E4', 0.2, 1.6, { attack: 0.2, hold: 0.3 })),
  hail: patch('plain', beeps('A5 E5 A5', 0.09), chimes('D5', 0, 0.7, { at: 0.3 })),
  docking: patch(
    'plain',
    repeated(2, 0.16, clang(165, 0.3)),
    noise('band', [1800, 800], 0.5, { at: 0.25, attack: 0.08, gain: 0.7 }),
  ),
  reward: patch('strong', chimes('F4 A4 C5 G5 A5', 0.065, 0.9), thump(180, 0.15)),
  scrap: patch('quiet', chimes('A5 D6 A5 D6', 0.045, 0.14)),
  purchase: patch('plain', clang(330, 0.07), chimes('C6 F6', 0.08, 0.4, { at: 0.05, gain: 0.6 })),
};
