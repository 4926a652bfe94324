import type { Game } from '../director/game.ts';
import { soundControls } from './cues/controls.ts';
import { moodOf } from './cues/mood.ts';
import { soundScreens } from './cues/screens.ts';
import { EffectPlayer } from './engine/effect-player.ts';
import { loadBank } from './engine/load.ts';
import { Mixer } from './engine/mixer.ts';
import { playMusic } from './engine/music-player.ts';
import { SAMPLE_RATE } from './synth/patch.ts';

/** A browser warns of a context that is made any sooner. Some keys, such as Escape, do not count. */
async function firstGesture(): Promise<void> {
  while (!navigator.userActivation.hasBeenActive) {
    const listening = new AbortController();
    await new Promise((resolve) => {
      for (const type of ['pointerdown', 'pointerup', 'keydown'])
        addEventListener(type, resolve, { capture: true, signal: listening.signal });
    });
    listening.abort();
  }
}

/** Gives the game its effects and music, from the player's first press onwards. */
export async function startSound({ screen, preferences: { settings } }: Game): Promise<void> {
  const [bank] = await Promise.all([loadBank(), firstGesture()]);
  const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'balanced' });
  const mixer = new Mixer(context);
  const effects = new EffectPlayer(mixer.effects, bank);
  settings.subscribe((volumes) => mixer.setVolumes(volumes));

  // Hiding stops the clock and leaves the volumes alone, so coming back cannot undo a mute.
  const followVisibility = (): void => {
    if (document.hidden) effects.cut();
    void (document.hidden ? context.suspend() : context.resume());
  };
  document.addEventListener('visibilitychange', followVisibility);
  followVisibility();

  soundControls(effects);
  soundScreens(screen, effects);
  playMusic(mixer.music, bank, () => {
    const { masterVolume, musicVolume } = settings.peek();
    return masterVolume > 0 && musicVolume > 0 ? moodOf(screen.peek()) : undefined;
  });
}
