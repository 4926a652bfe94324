import { Random } from '../../../shared/core/random.ts';
import type { Mood } from '../cues/mood.ts';
import { PIECES, type PieceName } from '../music/pieces/index.ts';
import type { Bank } from './bank.ts';
import { Performance } from './performance.ts';

const CHECK_EVERY_MS = 200;
/** Long enough to ride out a slow frame. */
const AHEAD_SECONDS = 0.8;

/** Keeps the mood's piece playing, and cross-fades when it changes. It does nothing from frame to frame. */
export function playMusic(output: AudioNode, bank: Bank, currentMood: () => Mood | undefined): void {
  let playing: PieceName | undefined;
  let performance: Performance | undefined;
  setInterval(() => {
    const mood = currentMood();
    if (mood?.piece !== playing) {
      performance?.fadeOut();
      playing = mood?.piece;
      const random = Random.seeded(String(Math.random()), 'music');
      performance = playing && new Performance(output, bank, PIECES[playing], random);
    }
    if (mood) performance?.playAhead(AHEAD_SECONDS, mood.danger);
  }, CHECK_EVERY_MS);
}
