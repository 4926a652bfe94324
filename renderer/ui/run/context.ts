import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { RunView } from '../../../shared/run/view/types.ts';
import type { RunDirector } from '../../director/run/director.ts';

export const VoyageContext = createContext<RunDirector | undefined>(undefined);

export function useVoyage(): RunDirector {
  const voyage = useContext(VoyageContext);
  if (!voyage) throw new Error('This belongs inside one of a run’s screens.');
  return voyage;
}

export function useRun(): RunView {
  return useVoyage().view.value;
}
