import type { JSX } from 'preact';
import { FULL_CHARGE } from '../../../shared/battle/model/components.ts';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import { BASICS } from '../guide/glossary.ts';
import { explains } from '../guide/terms.tsx';
import { Meter } from '../kit/meter.tsx';
import { useForeseen } from './context.ts';

export function BanksMeter({ leader }: { leader: CharacterView }): JSX.Element {
  const next = useForeseen(leader).banks?.charge;
  return (
    <div class="banks-meter" {...explains(BASICS.charge)}>
      <Meter
        label={`${leader.name} charge`}
        value={leader.banks?.charge ?? 0}
        max={FULL_CHARGE}
        next={next}
      />
    </div>
  );
}
