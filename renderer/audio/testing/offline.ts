// Runs in a browser, where the real mixer can be rendered faster than it plays.
import { Random } from '../../../shared/core/random.ts';
import { EFFECTS, type EffectName } from '../effects/index.ts';
import { Bank } from '../engine/bank.ts';
import { EffectPlayer } from '../engine/effect-player.ts';
import { Mixer } from '../engine/mixer.ts';
import { Performance } from '../engine/performance.ts';
import { renderSamples } from '../engine/samples.ts';
import { Voice } from '../engine/voice.ts';
import { PIECES, type PieceName } from '../music/pieces/index.ts';
import { loudnessOf, peakOf } from '../synth/loudness.ts';
import { SAMPLE_RATE } from '../synth/patch.ts';

const FULL = { masterVolume: 100, musicVolume: 100, effectsVolume: 100 };
/** The volumes have risen by then. */
const SETTLED = 0.3;
const bank = new Bank(renderSamples());

async function record(seconds: number, perform: (mixer: Mixer) => void) {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(context);
  mixer.setVolumes(FULL);
  perform(mixer);
  const buffer = await context.startRendering();
  const ears = [buffer.getChannelData(0), buffer.getChannelData(1)];
  return { peak: Math.max(...ears.map(peakOf)), loudness: Math.max(...ears.map(loudnessOf)) };
}

export const studio = {
  /** The fifty loudest effects on the same instant, past the voice limits. */
  pileUp() {
    const loudest = Object.keys(EFFECTS)
      .map((name) => bank.get(name))
      .map((buffer) => ({ buffer, loudness: loudnessOf(buffer.getChannelData(0)) }))
      .toSorted((a, b) => b.loudness - a.loudness)
      .slice(0, 50);
    return record(2, ({ effects }) => {
      for (const { buffer } of loudest)
        new Voice(effects, buffer, { time: SETTLED, rate: 1, gain: 1, pan: 0 });
    });
  },

  /** So many shots, spread over a second. */
  firefight(shots: number, isCut = false) {
    const kinds: EffectName[] = ['beam.bolt', 'hit', 'beam.pellets', 'pistol', 'beam.lance', 'fall'];
    const cues = Array.from({ length: shots }, (_, index) => ({
      effect: kinds[index % kinds.length]!,
      delay: SETTLED + index / shots,
    }));
    return record(1.5, ({ effects }) => {
      const player = new EffectPlayer(effects, bank);
      player.play(cues, cues);
      if (isCut) player.cut(cues);
    });
  },

  music(piece: PieceName, danger: number, seconds: number) {
    return record(seconds, ({ music }) =>
      new Performance(music, bank, PIECES[piece], Random.seeded(piece, 'test')).playAhead(seconds, danger),
    );
  },
};
