import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { BattleView, CharacterView } from '../../../shared/battle/view/types.ts';
import type { BattleControls } from '../../input/battle-controls.ts';

export const ControlsContext = createContext<BattleControls | undefined>(undefined);

export function useControls(): BattleControls {
  const controls = useContext(ControlsContext);
  if (!controls) throw new Error('This belongs inside the battle screen.');
  return controls;
}

/** The view that playback has reached. */
export function useView(): BattleView {
  return useControls().director.playback.view.value;
}

/** The character as the action being previewed would leave it, or else as it is. */
export function useForeseen(character: CharacterView): CharacterView {
  const foreseen = useControls().preview.value?.likeliest;
  return foreseen?.characters.find(({ id }) => id === character.id) ?? character;
}
