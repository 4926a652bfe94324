import { arpeggios, bassLines, heldChord, rhythms } from '../figures.ts';
import type { Piece } from '../piece.ts';
import { harmonised, TUNE } from '../variations.ts';

/** In A Phrygian, leaning on the half step from A to B flat. */
export const BOSS: Piece = {
  beatsPerMinute: 126,
  sections: [
    [
      'Am: A3 _ _ E4 _ _ E4 _',
      'Bb: F4 _ _ _ D4 _ Bb3 _',
      'Am: A3 _ _ E4 _ _ A4 _',
      'Bb: Bb4 _ _ .',
      'Dm: A4 _ _ G4 F4 _ D4 _',
      'Gm: G4 _ _ F4 D4 _ Bb3 _',
      'Bb: D4 F4 D4 Bb3',
      'Am: A3 _ _ .',
    ],
    [
      'Dm: D5 _ _ A4 _ _ D5 _',
      'Am: C5 _ A4 _',
      'Bb: Bb4 _ _ F4 _ _ Bb4 _',
      'Am: A4 _ E4 _',
      'Gm: G4 Bb4 D5 E5',
      'Dm: F5 _ _ E5 D5 _ _ _',
      'Bb: D5 _ _ C5 Bb4 _ _ _',
      'Am: A4 _ _ .',
    ],
    [
      'Am: E4 E4 . E4 F4 E4 . .',
      'Am: A4 _ _ .',
      'Bb: F4 F4 . F4 G4 F4 . .',
      'Bb: Bb4 _ _ .',
      'Gm: G4 G4 . G4 A4 Bb4 . .',
      'F: C5 _ A4 _',
      'Bb: D5 _ F5 _',
      'Am: E5 _ _ .',
    ],
  ],
  parts: [
    { instruments: ['pad'], figures: [heldChord], gain: 0.7 },
    {
      instruments: ['bass'],
      figures: bassLines('0 0 3 0 0 3 0 2', '0 . 0 0 0 . 0 0 0 . 0 0 3 . 2 .', '0 0 0 3 0 0 2 0'),
      gain: 0.65,
    },
    { instruments: ['horn', 'horn', 'bell'], figures: TUNE, gain: 0.8 },
    { instruments: ['kick'], figures: rhythms('x.....x.....x...', 'x...x...x...x.?.'), gain: 1 },
    { instruments: ['tom'], figures: rhythms('...x....x.x...??', 'x..x..x.....?.x?'), gain: 0.9 },
    {
      instruments: ['pluck'],
      figures: arpeggios('3 2 0 3 2 0 3 2 4 2 0 4 2 0 3 2', '0 2 3 4 3 2 3 2'),
      gain: 0.65,
      from: 0.15,
    },
    { instruments: ['snare'], figures: rhythms('....x.......x.??', '........x.....??'), gain: 1, from: 0.35 },
    { instruments: ['hat'], figures: rhythms('x.xxx.xxx.xxx.x?'), gain: 0.7, from: 0.5 },
    { instruments: ['flute', 'horn'], figures: [harmonised], gain: 0.65, from: 0.65 },
  ],
};
