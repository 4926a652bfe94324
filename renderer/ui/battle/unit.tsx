import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import { shipPicture } from '../../art/lookup.ts';
import { spotOf } from '../../director/battle/formation.ts';
import { classes, placedAt, rem } from '../kit/units.ts';
import { AbilityPopup } from './ability-popup.tsx';
import { useControls, useView } from './context.ts';
import { Plate } from './plate.tsx';
import { ShipButton } from './ship-button.tsx';
import './unit.css';

/** A character's interface: its button, its plate and its popup, which all float with the ship. */
export function Unit({ character, number }: { character: CharacterView; number: number }): JSX.Element {
  const { director, selected, aimed } = useControls();
  const view = useView();
  const element = useRef<HTMLDivElement>(null);
  const { width, height } = shipPicture(character.key).hull;
  const isOwn = character.team === 'player';
  const popupFor = selected.value?.id === character.id && !aimed.value ? selected.value : undefined;
  const isPlayersTurn = view.team === 'player' && view.dronesToDeploy === null && !view.outcome;
  const isReady = isOwn && isPlayersTurn && !character.refusal;
  useSignalEffect(() => {
    element.current?.style.setProperty('translate', `0 ${rem(director.drift.of(character.id).value)}`);
  });
  return (
    <div
      ref={element}
      class={classes('unit', isOwn ? 'ally' : 'foe', isReady && 'ready', popupFor && 'open', character.size)}
      style={{ ...placedAt(spotOf(character, view)), '--width': rem(width), '--height': rem(height) }}
      role="group"
      aria-label={character.name}
    >
      <ShipButton character={character} class="hull" number={isReady || aimed.value ? number : 0} />
      {character.role !== 'Boss' && <Plate character={character} />}
      {popupFor && <AbilityPopup character={popupFor} />}
    </div>
  );
}
