import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import type { DeckControls } from '../../input/deck/controls.ts';

export const DeckContext = createContext<DeckControls | undefined>(undefined);

export function useControls(): DeckControls {
  const controls = useContext(DeckContext);
  if (!controls) throw new Error('This belongs inside the deck screen.');
  return controls;
}

export function useView(): DeckView {
  return useControls().director.view.value;
}
