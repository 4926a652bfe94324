import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { DeckDirector } from '../../director/deck/director.ts';
import type { Game } from '../../director/game.ts';
import type { RunDirector } from '../../director/run/director.ts';
import { Button } from '../kit/buttons.tsx';
import { Choice } from '../kit/choice.tsx';
import { useDefaultFocus } from '../kit/hooks.ts';
import { VoyageShell } from '../run/shell.tsx';
import { DeckLabels } from './deck-labels.tsx';
import { Drones } from './drones.tsx';
import { Modules } from './modules.tsx';
import './screen.css';
import { Stations } from './stations.tsx';

const PAGES = { Crew: Stations, Drones, Modules };
const TABS = (['Crew', 'Drones', 'Modules'] as const).map((name) => [name, name] as const);

interface ShipScreenProps {
  readonly game: Game;
  readonly voyage: RunDirector;
  readonly deck: DeckDirector;
}

export function ShipScreen({ game, voyage, deck }: ShipScreenProps): JSX.Element {
  const page = useSignal<keyof typeof PAGES>('Crew');
  const Page = PAGES[page.value];
  const leave = (): void => voyage.leaveShip();
  return (
    <VoyageShell game={game} voyage={voyage} onBack={leave} onShip={leave}>
      <DeckLabels key={deck} deck={deck} />
      <section ref={useDefaultFocus()} class="ship-desk" aria-label="Ship">
        <nav class="row">
          <Choice label="Page" options={TABS} value={page.value} onChange={(name) => (page.value = name)} />
          <Button label="Back" shortcut="back" onPress={leave} isMain isDefault />
        </nav>
        <Page />
      </section>
    </VoyageShell>
  );
}
