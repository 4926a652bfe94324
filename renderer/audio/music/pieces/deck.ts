import { arpeggios, bassLines, heldChord, rhythms } from '../figures.ts';
import type { Piece } from '../piece.ts';
import { harmonised, TUNE } from '../variations.ts';

/** In G Dorian: a prowl through corridors, which breaks into a run at the alarm. */
export const DECK: Piece = {
  beatsPerMinute: 116,
  sections: [
    [
      'Gm: G4 _ D5 _ . . C5 D5',
      'Gm: Bb4 _ G4 .',
      'C: E4 _ G4 _ . . A4 G4',
      'Gm: D4 _ _ .',
      'Gm: G4 _ D5 _ . . C5 D5',
      'Bb: F5 _ D5 .',
      'C: E5 _ _ D5 C5 _ A4 _',
      'Gm: G4 _ _ .',
    ],
    [
      'Dm: A4 . A4 . F4 G4 A4 .',
      'Dm: D5 _ _ .',
      'Gm: Bb4 . Bb4 . G4 A4 Bb4 .',
      'Gm: D5 _ _ .',
      'F: C5 . C5 . A4 Bb4 C5 .',
      'C: E5 _ C5 _',
      'Dm: D5 _ A4 F4',
      'Dm: D4 _ _ .',
    ],
    [
      'Bb: F4 _ _ _',
      'Am: E4 _ _ .',
      'Gm: D4 _ G4 Bb4',
      'Gm: G4 _ _ .',
      'Bb: Bb4 _ _ D5',
      'Am: C5 _ A4 _',
      'C: G4 _ E4 _',
      'Dm: A4 _ _ .',
    ],
  ],
  parts: [
    { instruments: ['pad'], figures: [heldChord], gain: 0.55 },
    {
      instruments: ['bass'],
      figures: bassLines('0 . . 0 . . 3 .', '0 . 0 . . 2 . 0', '0 . . 0 . 0 2 3'),
      gain: 0.7,
    },
    { instruments: ['flute', 'bell', 'horn'], figures: TUNE, gain: 0.6 },
    { instruments: ['hat'], figures: rhythms('..x...x...x...x?', 'x..x..x.x..x..?.'), gain: 0.6 },
    { instruments: ['kick'], figures: rhythms('x...x...x...x..?', 'x..x....x.x...?.'), gain: 1, from: 0.2 },
    {
      instruments: ['pluck'],
      figures: arpeggios('0 . 0 2 . 0 3 . 0 . 0 2 . 3 2 .', '3 0 . 0 2 0 . 0 3 0 . 0 4 . 2 .'),
      gain: 0.7,
      from: 0.35,
    },
    {
      instruments: ['snare'],
      figures: rhythms('....x.......x...', '....x..?.?..x..?'),
      gain: 0.9,
      from: 0.5,
    },
    { instruments: ['horn'], figures: [harmonised], gain: 0.55, from: 0.65 },
    { instruments: ['tom'], figures: rhythms('..x..x....x..x??'), gain: 0.9, from: 0.75 },
  ],
};
