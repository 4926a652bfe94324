import type { JSX } from 'preact';
import { POSTURE_TERMS } from '../guide/deck-terms.ts';
import { Button, IconButton } from '../kit/buttons.tsx';
import './bottom-bar.css';
import { useControls, useView } from './context.ts';
import { OfficerCard } from './officer-card.tsx';
import { Prompt } from './prompt.tsx';

function Orders(): JSX.Element {
  const controls = useControls();
  return (
    <nav class="row" aria-label="Orders">
      <IconButton
        icon="spread"
        label="Select all"
        shortcut="selectAll"
        onPress={() => controls.selectAll()}
      />
      {POSTURE_TERMS.map(({ key, name, text, glyph }) => (
        <IconButton
          key={key}
          icon={glyph.icon}
          label={name}
          hint={text}
          shortcut={key}
          isOn={controls.isOn(key)}
          onPress={() => controls.toggle(key)}
        />
      ))}
      <IconButton
        icon="cross"
        label="Stop"
        hint="Forgets their orders."
        shortcut="stop"
        onPress={() => controls.stop()}
      />
    </nav>
  );
}

function Conduct({ onLeave }: { onLeave: (() => void) | undefined }): JSX.Element {
  const controls = useControls();
  const { director } = controls;
  const { autopilot, objective, cannotLeave } = useView();
  return (
    <nav class="row" aria-label="Conduct">
      <IconButton
        icon="fast"
        label="Double speed"
        shortcut="fast"
        isOn={director.isFast.value}
        onPress={() => director.toggleSpeed()}
      />
      {director.isCommanded && (
        <IconButton
          icon="auto"
          label="Leave it to them"
          hint="The officers fight by themselves while you watch. They do worse than good orders, and never take the prize."
          shortcut="autopilot"
          isOn={autopilot}
          onPress={() => controls.toggleAutopilot()}
        />
      )}
      {objective.mission !== 'peace' && (
        <IconButton
          icon="skip"
          label="Resolve at once"
          hint="The officers fight by themselves, and you go straight to the result."
          onPress={() => director.resolve()}
        />
      )}
      {onLeave && (
        <IconButton
          icon="exit"
          label="Leave"
          hint="Officers in cleared rooms come home. The rest are lost."
          shortcut="leave"
          refusal={cannotLeave ?? undefined}
          onPress={onLeave}
        />
      )}
    </nav>
  );
}

interface BottomBarProps {
  readonly onLeave: () => void;
  readonly onClose: () => void;
}

export function BottomBar({ onLeave, onClose }: BottomBarProps): JSX.Element {
  const { director } = useControls();
  const { squad, alarm, objective, cannotLeave } = useView();
  const isTimeToLeave = objective.state !== 'open' && cannotLeave === null;
  const isPeace = objective.mission === 'peace';
  return (
    <footer class="deck-bar">
      {director.isCommanded && <Orders />}
      <Prompt />
      <Conduct onLeave={alarm && !isTimeToLeave ? onLeave : undefined} />
      <ul class="row" aria-label="Squad">
        {squad.map((officer, index) => (
          <OfficerCard key={officer.unit.id} officer={officer} index={index} />
        ))}
      </ul>
      <div class="deck-main row">
        {isTimeToLeave || isPeace ? (
          <IconButton
            icon={director.isPaused.value ? 'play' : 'pause'}
            label={director.isPaused.value ? 'Resume' : 'Pause'}
            shortcut="pause"
            onPress={() => director.togglePause()}
          />
        ) : (
          <Button
            label={director.isPaused.value ? 'Resume' : 'Pause'}
            shortcut="pause"
            onPress={() => director.togglePause()}
            isMain
          />
        )}
        {isTimeToLeave && <Button label="Leave" shortcut="leave" onPress={onLeave} isMain />}
        {isPeace && <Button label="Back" shortcut="back" onPress={onClose} isMain />}
      </div>
    </footer>
  );
}
