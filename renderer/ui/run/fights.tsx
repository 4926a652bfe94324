import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BattleDirector } from '../../director/battle/director.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import type { Game } from '../../director/game.ts';
import type { RunDirector } from '../../director/run/director.ts';
import { Loadout } from '../battle/loadout.tsx';
import { BattleScreen } from '../battle/screen.tsx';
import { DeckScreen } from '../deck/screen.tsx';
import { Button } from '../kit/buttons.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import '../kit/outcome.css';
import './fights.css';

interface FightProps<Director> {
  readonly game: Game;
  readonly voyage: RunDirector;
  readonly director: Director;
}

/** Lets the last shot on a deck be seen to land. */
const DECK_LINGER_MS = 900;

/** The scene that follows a fight says how it went, so the fight needs no dialog of its own. */
function StraightOn({ voyage, afterMs = 0 }: { voyage: RunDirector; afterMs?: number }): null {
  useLayoutEffect(() => {
    const timer = setTimeout(() => voyage.carryOn(), afterMs);
    return () => clearTimeout(timer);
  }, [voyage, afterMs]);
  return null;
}

function Boarders({ voyage }: { voyage: RunDirector }): JSX.Element {
  const defend = (): void => voyage.carryOn();
  return (
    <Dialog label="Boarders" class="outcome defeat boarders" onBack={defend}>
      <Thumbnail ship="pod" isFoe />
      <header>
        <div class="caption">Hull breached</div>
        <h1>Boarders</h1>
        <p>{voyage.sceneStory} The battle will wait. Your officers had better not.</p>
      </header>
      <footer class="row">
        <Button label="To the deck" onPress={defend} isMain isDefault />
      </footer>
    </Dialog>
  );
}

export function VoyageBattle({ game, voyage, director }: FightProps<BattleDirector>): JSX.Element {
  const Ending = director.live.value.outcome ? StraightOn : Boarders;
  return (
    <BattleScreen game={game} director={director} ending={<Ending voyage={voyage} />}>
      <Loadout stations={voyage.view.value.stations} />
    </BattleScreen>
  );
}

export function VoyageDeck({ game, voyage, director }: FightProps<DeckDirector>): JSX.Element {
  const carryOn = (): void => voyage.carryOn();
  const ending = (): JSX.Element => <StraightOn voyage={voyage} afterMs={DECK_LINGER_MS} />;
  return <DeckScreen game={game} director={director} ending={ending} onClose={carryOn} />;
}
