import { arpeggios, bassLines, heldChord, rhythms, silence } from '../figures.ts';
import type { Piece } from '../piece.ts';
import { TUNE } from '../variations.ts';

/** A slow anthem in D minor. Its opening leap of a fifth comes back in the other pieces. */
export const TITLE: Piece = {
  beatsPerMinute: 76,
  sections: [
    [
      'Dm: D4 _ _ _ A4 _ _ G4',
      'Bb: F4 _ _ G4 F4 _ D4 _',
      'F: C4 F4 A4 C5',
      'C: G4 _ _ .',
      'Dm: D4 _ _ _ A4 _ _ C5',
      'Bb: D5 _ _ C5 Bb4 _ F4 _',
      'C: G4 _ _ A4 G4 _ E4 _',
      'Dm: D4 _ _ .',
    ],
    [
      'Bb: F4 Bb4 D5 _',
      'F: C5 _ _ Bb4 A4 _ F4 _',
      'Gm: G4 Bb4 D5 E5',
      'Dm: F5 _ _ E5 D5 _ _ _',
      'Bb: D5 _ _ C5 Bb4 _ D5 _',
      'F: C5 _ A4 F4',
      'Gm: G4 _ _ A4 Bb4 _ G4 _',
      'Am: A4 _ _ .',
    ],
    [
      'Gm: G4 _ D5 _',
      'Dm: A4 _ _ .',
      'Bb: Bb4 _ F5 _',
      'F: C5 _ _ .',
      'Gm: D5 _ _ C5 Bb4 _ G4 _',
      'Dm: A4 _ F4 D4',
      'Bb: F4 _ _ G4',
      'C: E4 _ _ .',
    ],
  ],
  parts: [
    { instruments: ['pad'], figures: [heldChord], gain: 0.8 },
    { instruments: ['drone'], figures: bassLines('0'), gain: 0.8 },
    { instruments: ['horn', 'flute', 'bell'], figures: TUNE, gain: 0.8 },
    {
      instruments: ['pluck'],
      figures: arpeggios('0 1 2 3 4 3 2 1', '0 2 3 2 4 2 3 2', '0 . 2 3 . 2 4 .'),
      gain: 0.6,
    },
    { instruments: ['tom'], figures: [silence, ...rhythms('x......?', 'x..?x...')], gain: 0.7 },
  ],
};
