import { computed, effect, untracked, type ReadonlySignal } from '@preact/signals';
import type { Screen } from '../../director/screen.ts';
import { soundBattle } from './battle.ts';
import { soundChanges, type Speaker } from './cue.ts';
import { soundDeck } from './deck.ts';
import { voyageCues } from './voyage.ts';

/** Listens to whichever battle, deck and voyage are on screen. A voyage outlasts its screens. */
export function soundScreens(screen: ReadonlySignal<Screen>, speaker: Speaker): void {
  const follow = <Director>(
    pick: (current: Screen) => Director | undefined,
    sound: (director: Director, speaker: Speaker) => () => void,
  ): void => {
    const director = computed(() => pick(screen.value));
    effect(() => {
      const { value } = director;
      return value === undefined ? undefined : untracked(() => sound(value, speaker));
    });
  };
  follow((current) => ('battle' in current ? current.battle : undefined), soundBattle);
  follow((current) => ('deck' in current ? current.deck : undefined), soundDeck);
  follow(
    (current) => ('voyage' in current ? current.voyage : undefined),
    ({ view }) => soundChanges(view, speaker, voyageCues),
  );
}
