import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { itemAt } from '../../../shared/core/lists.ts';
import type { DeckResult, OfficerResult } from '../../../shared/deck/missions/result.ts';
import { FULL_HEALTH } from '../../../shared/deck/model/components.ts';
import type { DeckView, UnitView } from '../../../shared/deck/view/types.ts';
import { figureOf } from '../../director/deck/looks.ts';
import '../kit/outcome.css';
import { Dialog } from '../kit/dialog.tsx';
import { Meter } from '../kit/meter.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { useControls, useView } from './context.ts';
import './outcome.css';
import { Portrait } from './portrait.tsx';
import { clockTime, OUTCOME_NAMES } from './words.ts';

const FATES: Readonly<Record<OfficerResult['fate'], string>> = {
  fit: 'Fit',
  injured: 'Injured',
  lost: 'Lost',
};

function summaryOf(
  { outcome, prizeTaken, wrecked, salvagers }: DeckResult,
  { objective, units }: DeckView,
): string {
  const { friend = [], foe = [] } = Object.groupBy(units, ({ side }) => side);
  if (objective.mission === 'melee')
    return `Left standing: ${friend.length} of the officers, and ${foe.length} of the enemy.`;
  if (objective.mission === 'defend') {
    return outcome === 'victory'
      ? 'The station holds.'
      : `The raiders wrecked the ${wrecked.join(' and the ')}.`;
  }
  const endings = {
    victory: 'The job is done, and the pod casts off.',
    withdrew: 'The pod casts off with the job undone.',
    defeat: 'Nobody is left standing to fly the pod.',
  };
  const notes = [prizeTaken && 'The prize is aboard.', salvagers.rescued && 'The captive is safe.'];
  return [endings[outcome], ...notes].filter(Boolean).join(' ');
}

function Fate({ officer, unit }: { officer: OfficerResult; unit: UnitView }): JSX.Element {
  const { content } = useControls().director;
  const { name, fate, health, injury } = officer;
  const wound = fate !== 'lost' && injury !== null ? content.traits.get(injury) : undefined;
  return (
    <li class={fate} aria-label={`${name}: ${FATES[fate]}`}>
      <Portrait figure={figureOf(content, unit)} kind={unit.kind} />
      <h3>{name}</h3>
      <Meter label={`${name} health`} value={fate === 'lost' ? 0 : health} max={FULL_HEALTH} />
      <span class="caption">{FATES[fate]}</span>
      {wound && (
        <span>
          {wound.name}. {wound.blurb}
        </span>
      )}
    </li>
  );
}

interface OutcomeProps {
  readonly result: DeckResult;
  readonly onBack: () => void;
  readonly children: ComponentChildren;
}

/** How the fight went, and what became of each officer. The children are the ways on from it. */
export function OutcomeDialog({ result, onBack, children }: OutcomeProps): JSX.Element {
  const { director } = useControls();
  const view = useView();
  const record = useMemo(() => director.fingerprint, [director]);
  const title = OUTCOME_NAMES[result.outcome];
  return (
    <Dialog label={title} class={`outcome deck-outcome ${result.outcome}`} onBack={onBack}>
      <header>
        <div class="caption">
          {director.name} · {clockTime(result.ticks)}
        </div>
        <h1>{title}</h1>
        <p>{summaryOf(result, view)}</p>
      </header>
      {result.officers.length > 0 && (
        <ul class="fates" aria-label="Officers">
          {result.officers.map((officer, index) => (
            <Fate key={index} officer={officer} unit={itemAt(view.squad, index).unit} />
          ))}
        </ul>
      )}
      <footer class="row">{children}</footer>
      <small {...tooltip(() => 'The same seed and the same orders give the same record, on any machine.')}>
        Record {record}
      </small>
    </Dialog>
  );
}
