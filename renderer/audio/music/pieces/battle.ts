import { arpeggios, bassLines, heldChord, rhythms } from '../figures.ts';
import type { Piece } from '../piece.ts';
import { harmonised, TUNE } from '../variations.ts';

/** In D minor, steady enough to think over until the hull gives way. */
export const BATTLE: Piece = {
  beatsPerMinute: 104,
  sections: [
    [
      'Dm: D4 _ _ A4 _ _ A4 G4',
      'Dm: A4 _ _ _ F4 _ D4 _',
      'Bb: F4 _ _ Bb4 _ _ Bb4 C5',
      'C: G4 _ _ .',
      'Dm: D4 _ _ A4 _ _ A4 C5',
      'F: C5 _ _ D5 C5 _ A4 _',
      'Gm: Bb4 _ _ A4 G4 _ F4 _',
      'Am: E4 _ _ .',
    ],
    [
      'Bb: D5 _ _ _ _ _ C5 Bb4',
      'C: C5 _ G4 _',
      'Dm: A4 _ _ D5 _ _ E5 _',
      'Dm: F5 _ _ .',
      'Bb: F5 _ _ E5 D5 _ Bb4 _',
      'C: E5 _ _ D5 C5 _ G4 _',
      'Am: A4 C5 E5 C5',
      'Dm: D5 _ _ .',
    ],
    [
      'Gm: G4 . G4 A4 Bb4 _ . .',
      'Gm: D5 _ Bb4 G4',
      'Dm: F4 . F4 G4 A4 _ . .',
      'Dm: D5 _ A4 F4',
      'Bb: D4 . D4 E4 F4 _ . .',
      'Gm: G4 _ Bb4 D5',
      'Am: C5 _ _ Bb4 A4 _ _ _',
      'Am: E4 _ _ .',
    ],
    [
      'Dm: A4 _ _ _',
      'F: C5 _ A4 _',
      'C: G4 _ _ _',
      'Gm: Bb4 _ G4 _',
      'Dm: F4 _ _ A4',
      'Bb: D5 _ _ F5',
      'C: E5 _ _ D5',
      'C: C5 _ _ .',
    ],
  ],
  parts: [
    { instruments: ['pad'], figures: [heldChord], gain: 0.65 },
    {
      instruments: ['bass'],
      figures: bassLines('0 _ . 0 _ . 0 .', '0 . 0 0 . 0 2 .', '0 _ _ 0 3 . 2 .'),
      gain: 0.6,
    },
    { instruments: ['horn', 'flute', 'bell'], figures: TUNE, gain: 0.7 },
    {
      instruments: ['pluck'],
      figures: arpeggios('0 2 3 0 2 3 0 2', '3 . 2 0 . 2 1 .', '0 1 2 4 . 2 3 1'),
      gain: 0.6,
    },
    { instruments: ['kick'], figures: rhythms('x.....?.x.......', 'x.....x...?.x...'), gain: 1, from: 0.05 },
    { instruments: ['hat'], figures: rhythms('x.x?x.x.x.x?x.x?', '..x...x?..x...xx'), gain: 0.7, from: 0.25 },
    {
      instruments: ['snare'],
      figures: rhythms('....x.......x..?', '....x..?....x.?.'),
      gain: 0.9,
      from: 0.4,
    },
    { instruments: ['horn'], figures: [harmonised], gain: 0.55, from: 0.55 },
    { instruments: ['tom'], figures: rhythms('x..x..x...x.?.xx', '..x..x..x..x.x??'), gain: 0.9, from: 0.7 },
  ],
};
