import type { JSX } from 'preact';
import { ELEMENTS } from '../../../shared/battle/model/elements.ts';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import type { Takeback } from '../../../shared/battle/watched-battle.ts';
import type { BattleControls } from '../../input/battle-controls.ts';
import { elementGlyph } from '../guide/glyphs.ts';
import { explains } from '../guide/terms.tsx';
import { Button, IconButton } from '../kit/buttons.tsx';
import { Icon } from '../kit/icon.tsx';
import { classes } from '../kit/units.ts';
import { BanksMeter } from './banks.tsx';
import './bottom-bar.css';
import { useControls, useView } from './context.ts';
import { Reserves } from './reserves.tsx';

const NOT_YOUR_TURN = 'It is not your turn.';
const TAKEBACKS: Readonly<Record<Takeback, { label: string; hint: string }>> = {
  undo: { label: 'Undo', hint: 'Takes back actions in this turn, as far as the last one that rolled.' },
  rewind: {
    label: 'Rewind',
    hint: 'Once a battle: back to the start of this turn, or of the last if you have not acted yet. No roll changes.',
  },
};

function BanksPanel({ rocket }: { rocket: CharacterView }): JSX.Element {
  const element = rocket.banks?.element;
  const laser = element && {
    name: `${ELEMENTS[element].name} this round`,
    text: `The Laser and the Missile Barrage fire in an element that is rolled as your turn starts. ${ELEMENTS[element].effect}`,
    glyph: elementGlyph(element),
  };
  return (
    <section class="banks panel" aria-label="Energy banks" data-keep-clear="1">
      <div class="row">
        <span class="caption">Energy banks</span>
        {laser && (
          <span
            class="laser row end"
            role="note"
            tabIndex={0}
            aria-label={`Laser: ${laser.name}`}
            {...explains(laser)}
          >
            <Icon {...laser.glyph} /> {ELEMENTS[element].name}
          </span>
        )}
        <b class={classes(!laser && 'end')}>{rocket.banks?.charge}%</b>
      </div>
      <BanksMeter leader={rocket} />
    </section>
  );
}

function ActionPips(): JSX.Element {
  const { actions, team } = useView();
  const left = team === 'player' ? actions.left : 0;
  return (
    <div class="actions">
      <span class="caption">
        {left} {left === 1 ? 'action' : 'actions'} left
      </span>
      <div class="row">
        {Array.from({ length: actions.limit }, (_, index) => (
          <i key={index} class={classes(index < left && 'lit')} />
        ))}
      </div>
    </div>
  );
}

function promptFor({ director, selected, aimed }: BattleControls): string {
  if (!director.isPlayersMoment.value) return director.log.value.at(-1) ?? '';
  if (aimed.value) return `${aimed.value.name}: ${aimed.value.isArea ? 'pick any ship' : 'pick a target'}.`;
  return selected.value ? 'Pick an ability.' : 'Pick one of your ships.';
}

function TurnControls(): JSX.Element {
  const controls = useControls();
  const { director } = controls;
  const waiting =
    director.live.value.next === 'player' && director.isPlayersMoment.value ? undefined : NOT_YOUR_TURN;
  const complaint = controls.complaint.value;
  return (
    <>
      <div class="prompt row">
        <p class={classes(complaint && 'refusal')} role="status">
          {complaint ?? promptFor(controls)}
        </p>
        {waiting && director.playback.isPlaying.value && (
          <IconButton icon="skip" label="Skip" shortcut="skip" onPress={() => director.playback.skip()} />
        )}
      </div>
      {(['undo', 'rewind'] as const).map((takeback) => (
        <IconButton
          key={takeback}
          icon={takeback}
          {...TAKEBACKS[takeback]}
          shortcut={takeback}
          refusal={waiting ?? director.takebackRefusal(takeback)}
          onPress={() => controls.takeBack(takeback)}
        />
      ))}
      <ActionPips />
      <Button
        label="End turn"
        shortcut="endTurn"
        refusal={waiting}
        onPress={() => controls.endTurn()}
        isMain
      />
    </>
  );
}

export function BottomBar(): JSX.Element {
  const { characters, dronesToDeploy } = useView();
  const rocket = characters.find(({ role }) => role === 'Master');
  const hangar = characters.filter(({ home, place }) => home === 'player' && place === 'hangar');
  return (
    <footer class="bottom-bar row" data-keep-clear="2">
      {rocket && <BanksPanel rocket={rocket} />}
      {dronesToDeploy === null && <Reserves label="Hangar" ships={hangar} />}
      {dronesToDeploy === null && <TurnControls />}
    </footer>
  );
}
