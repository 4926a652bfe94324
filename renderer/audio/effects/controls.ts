import { patch } from '../synth/patch.ts';
import { beeps, chimes, lowPass, noise, repeated, thump, tone } from '../synth/shapes.ts';

export const CONTROL_EFFECTS = {
  hover: patch('faint', chimes('D6', 0, 0.045)),
  press: patch('quiet', beeps('A4 D5', 0.035), thump(260, 0.05), noise('band', 2400, 0.015, { gain: 0.5 })),
  back: patch('quiet', beeps('A4 D4', 0.05)),
  refusal: patch('quiet', repeated(2, 0.11, tone('square', 147, 0.06, { hold: 0.04, ...lowPass(900) }))),
  notch: patch('quiet', beeps('A5', 0)),
};
