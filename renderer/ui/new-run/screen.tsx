import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../../director/game.ts';
import type { RunDraft } from '../../director/run/draft.ts';
import { inventSeed } from '../../director/seeds.ts';
import { Button, IconButton } from '../kit/buttons.tsx';
import { Confirm } from '../kit/confirm.tsx';
import { useDefaultFocus, useShortcuts } from '../kit/hooks.ts';
import { SeedField } from '../kit/seed-field.tsx';
import { LevelPicker } from './level-picker.tsx';
import { DronePicker, RocketPicker, RocketSheet } from './pickers.tsx';
import './screen.css';

export function NewRunScreen({ game, draft }: { game: Game; draft: RunDraft }): JSX.Element {
  const { campaign } = game;
  const isAsking = useSignal(false);
  const refusal = draft.refusal.value;
  const parts = { draft, content: campaign.content };

  function launch(): void {
    isAsking.value = false;
    void campaign.start(draft.setup.value);
  }

  function begin(): void {
    if (refusal) return;
    const current = campaign.inProgress.value?.run;
    if (current && !current.record) isAsking.value = true;
    else launch();
  }

  useShortcuts({ back: () => game.showTitle() });
  return (
    <main ref={useDefaultFocus([draft.rocket.value])} class="screen skirmish new-run">
      <div class="frame">
        <header>
          <div class="caption">Three sectors to The Guardian</div>
          <h1>New run</h1>
        </header>
        <RocketPicker {...parts} />
        <RocketSheet {...parts} />
        <DronePicker {...parts} />
        <LevelPicker draft={draft} />
        <footer class="row">
          <Button label="Back" shortcut="back" onPress={() => game.showTitle()} />
          <p class="refusal end" role="status">
            {refusal}
          </p>
          <SeedField seed={draft.seed} onEnter={begin} />
          <IconButton
            icon="dice"
            label="New seed"
            hint="The same seed and the same choices give the same run."
            onPress={() => (draft.seed.value = inventSeed())}
            isRepeatable
          />
          <Button
            label="Daily seed"
            hint="The same for everyone who plays today."
            onPress={() => draft.useDailySeed()}
          />
          <Button label="Set out" refusal={refusal} onPress={begin} isMain isDefault />
        </footer>
      </div>
      {isAsking.value && (
        <Confirm
          question="Replace your run?"
          consequence="The run in progress will be abandoned, and cannot be resumed."
          yes="Replace it"
          no="Keep it"
          onYes={launch}
          onNo={() => (isAsking.value = false)}
        />
      )}
    </main>
  );
}
