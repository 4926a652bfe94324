import { arpeggios, bassLines, heldChord, rhythms, silence } from '../figures.ts';
import type { Piece } from '../piece.ts';
import { TUNE } from '../variations.ts';

/** Open and drifting, in F major. A pulse creeps in as the pirate fleet closes. */
export const MAP: Piece = {
  beatsPerMinute: 70,
  sections: [
    [
      'F: F4 _ C5 _',
      'C: G4 _ _ .',
      'Dm: A4 _ _ G4 F4 _ A4 _',
      'Bb: D5 _ _ .',
      'F: C5 _ F5 _',
      'Am: E5 _ _ D5 C5 _ A4 _',
      'Bb: Bb4 _ D5 C5',
      'C: G4 _ _ .',
    ],
    [
      'Bb: D5 _ _ E5 F5 _ _ _',
      'F: C5 _ _ .',
      'Gm: Bb4 _ _ C5 D5 _ _ _',
      'Dm: A4 _ _ .',
      'Bb: F4 Bb4 D5 F5',
      'C: E5 _ C5 G4',
      'F: A4 _ _ G4',
      'F: F4 _ _ .',
    ],
    [
      'Dm: D4 _ A4 _',
      'Am: E4 _ _ .',
      'Bb: F4 _ _ G4 F4 _ D4 _',
      'F: C4 _ _ .',
      'Gm: D4 G4 Bb4 _',
      'Dm: A4 _ F4 _',
      'Bb: F4 _ D5 _',
      'C: C5 _ _ .',
    ],
    [
      'Gm: . G4 Bb4 D5',
      'Bb: F5 _ D5 _',
      'F: . F4 A4 C5',
      'C: E5 _ C5 _',
      'Gm: . G4 Bb4 D5',
      'Dm: F5 _ _ E5 D5 _ A4 _',
      'Bb: Bb4 _ _ A4',
      'C: G4 _ _ .',
    ],
  ],
  parts: [
    { instruments: ['pad'], figures: [heldChord], gain: 0.7 },
    { instruments: ['drone'], figures: [...bassLines('0', '0 _ _ 2'), silence], gain: 0.65 },
    { instruments: ['bell', 'bell', 'flute'], figures: TUNE, gain: 0.65 },
    {
      instruments: ['pluck'],
      figures: [
        ...arpeggios('0 . 2 . 4 . . .', '. 2 3 . . 4 . 2', '0 2 4 . . . 3 .', '4 . . 2 . . 1 .'),
        silence,
      ],
      gain: 0.6,
    },
    { instruments: ['bass'], figures: bassLines('0 . 0 . 0 . 0 .', '0 . . 0 . . 0 .'), gain: 0.5, from: 0.3 },
    { instruments: ['hat'], figures: rhythms('.x.x.x.x', '..x?..x...x?..x?'), gain: 0.6, from: 0.45 },
    { instruments: ['kick'], figures: rhythms('xx......xx......'), gain: 0.9, from: 0.6 },
  ],
};
