import type { JSX } from 'preact';
import { MAX_SEED_LENGTH } from '../../../shared/core/seed.ts';
import type { Game } from '../../director/game.ts';
import { inventSeed } from '../../director/seeds.ts';
import { Button, IconButton } from '../kit/buttons.tsx';
import { Choice } from '../kit/choice.tsx';
import { useDefaultFocus, useShortcuts } from '../kit/hooks.ts';
import { SeedField } from '../kit/seed-field.tsx';
import { BattleChoices } from './battle-choices.tsx';
import './skirmish.css';
import { DeckChoices } from './deck-choices.tsx';

const TABS = [
  ['battles', 'Battles'],
  ['decks', 'Decks'],
] as const;

export function SkirmishScreen({ game }: { game: Game }): JSX.Element {
  const { skirmish } = game;
  const { seed, tab, decks } = skirmish;
  const isDeck = tab.value === 'decks';
  const isVisit = isDeck && decks.mission.value === 'peace';
  const picked = skirmish.picked.value;
  const inProgress = skirmish.inProgress.value;
  const refusal =
    seed.value.trim().length > MAX_SEED_LENGTH
      ? `A seed is at most ${MAX_SEED_LENGTH} characters.`
      : isDeck
        ? decks.refusal.value
        : undefined;
  const warning = refusal ?? (inProgress && !isVisit && `This replaces your skirmish at ${inProgress}.`);
  const startLabel = isVisit ? 'Look around' : `Start ${isDeck ? 'fight' : 'battle'}`;

  function start(): void {
    if (refusal) return;
    if (isDeck) skirmish.startDeck(seed.value);
    else skirmish.start(picked, seed.value);
  }

  useShortcuts({ back: () => game.showTitle() });
  return (
    <main ref={useDefaultFocus([picked, isDeck, decks.mission.value])} class="screen skirmish">
      <div class="frame">
        <header>
          <div class="caption">One fight, no strings</div>
          <h1>Skirmish</h1>
          <Choice
            label="Kind of fight"
            options={TABS}
            value={tab.value}
            onChange={(name) => (tab.value = name)}
          />
        </header>
        {isDeck ? <DeckChoices skirmish={skirmish} onStart={start} /> : <BattleChoices skirmish={skirmish} />}
        <footer class="row">
          <Button label="Back" shortcut="back" onPress={() => game.showTitle()} />
          <p class="refusal end" role="status">
            {warning}
          </p>
          <SeedField seed={seed} onEnter={start} />
          <IconButton
            icon="dice"
            label="New seed"
            hint="The same seed and the same moves give the same fight."
            onPress={() => (seed.value = inventSeed())}
          />
          <Button label={startLabel} refusal={refusal} onPress={start} isMain isDefault />
        </footer>
      </div>
    </main>
  );
}
