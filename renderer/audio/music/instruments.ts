import { best } from '../../../shared/core/lists.ts';
import { patch, type Patch } from '../synth/patch.ts';
import { hertzOf } from '../synth/pitch.ts';
import { brass, chime, lowPass, noise, thump, tone } from '../synth/shapes.ts';

interface Instrument {
  /** The pitches that it is rendered at. Any other is the nearest of them, played faster or slower. */
  readonly roots: readonly number[];
  /** Seconds to die away once a note is over. With none, every note rings to its end. */
  readonly release?: number;
  readonly pan: number;
  readonly voice: (hz: number) => Patch;
}

/** The pitch of every note on a drum. */
export const UNPITCHED = 60;

function drum(pan: number, sound: Patch): Instrument {
  return { roots: [UNPITCHED], pan, voice: () => sound };
}

const BAND = {
  pad: {
    roots: [60],
    release: 1.1,
    pan: 0,
    voice: (hz) =>
      patch(
        'quiet',
        [0.996, 1, 1.0047].map((detune) =>
          tone('saw', hz * detune, 2, {
            attack: 0.6,
            hold: 4,
            gain: detune === 1 ? 1 : 0.5,
            ...lowPass([hz * 4.5, hz * 2.5]),
          }),
        ),
      ),
  },
  drone: {
    roots: [40, 52],
    release: 0.4,
    pan: 0,
    voice: (hz) => patch('quiet', tone('saw', hz, 2, { attack: 0.15, hold: 3.5, ...lowPass(hz * 3.5) })),
  },
  bass: {
    roots: [40, 52],
    release: 0.08,
    pan: 0,
    voice: (hz) => patch('plain', tone('saw', hz, 0.9, lowPass([hz * 10, hz], 1.3))),
  },
  pluck: {
    roots: [60, 72],
    pan: -0.4,
    voice: (hz) => patch('quiet', tone('square', hz, 0.55, lowPass([hz * 5, hz / 2]))),
  },
  bell: {
    roots: [60, 72, 84],
    pan: 0.3,
    voice: (hz) => patch('plain', chime(hz, 2.4), tone('sine', hz * 4, 0.35, { gain: 0.1 })),
  },
  flute: {
    roots: [55, 67, 79],
    release: 0.25,
    pan: 0.15,
    voice: (hz) =>
      patch('plain', tone('triangle', hz, 4, { attack: 0.07, hold: 1, vibrato: { hz: 5, depth: 0.004 } })),
  },
  horn: {
    roots: [55, 67, 79],
    release: 0.2,
    pan: -0.1,
    voice: (hz) => patch('plain', brass(hz, 3.5, { hold: 0.8 })),
  },
  kick: drum(0, patch('quiet', thump(120, 0.28), thump(320, 0.035, { gain: 0.5 }))),
  tom: drum(-0.25, patch('quiet', tone('sine', [165, 90], 0.4), noise('low', 900, 0.1))),
  snare: drum(0.1, patch('quiet', noise('band', [2200, 1200], 0.2, { gain: 2 }), thump(230, 0.1))),
  hat: drum(0.4, patch('faint', noise('band', 3800, 0.05, { q: 2 }))),
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof BAND;
export const INSTRUMENTS: Readonly<Record<InstrumentName, Instrument>> = BAND;

/** The sample that plays this pitch, and how fast. */
export function sampleFor(instrument: InstrumentName, pitch: number): { name: string; rate: number } {
  const root = best(INSTRUMENTS[instrument].roots, (other) => -Math.abs(other - pitch)) ?? pitch;
  return { name: sampleName(instrument, root), rate: hertzOf(pitch) / hertzOf(root) };
}

function sampleName(instrument: string, root: number): string {
  return `${instrument}@${root}`;
}

export function instrumentPatches(): [string, Patch][] {
  return Object.entries(INSTRUMENTS).flatMap(([name, { roots, voice }]) =>
    roots.map((root): [string, Patch] => [sampleName(name, root), voice(hertzOf(root))]),
  );
}
