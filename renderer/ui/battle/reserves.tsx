import type { JSX } from 'preact';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { useControls } from './context.ts';
import './reserves.css';
import { ShipButton } from './ship-button.tsx';

/** Ships that are not on the field yet. Those in the player's hangar are the targets of Summon Drone. */
export function Reserves({
  label,
  ships,
}: {
  label: string;
  ships: readonly CharacterView[];
}): JSX.Element | null {
  const targets = useControls().aimed.value?.targets ?? [];
  if (ships.length === 0) return null;
  return (
    <section class="reserves panel row" aria-label={label} data-keep-clear="1">
      <span class="caption">{label}</span>
      {ships.map((ship) => (
        <ShipButton
          key={ship.id}
          character={ship}
          class="reserve"
          number={targets.findIndex(({ id }) => id === ship.id) + 1}
        >
          <Thumbnail ship={ship.key} isFoe={ship.home === 'enemy'} />
        </ShipButton>
      ))}
    </section>
  );
}
