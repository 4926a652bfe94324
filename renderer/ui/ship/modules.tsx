import type { JSX } from 'preact';
import { useRun } from '../run/context.ts';
import { slotsOf } from '../run/module.tsx';
import { OfferFace } from '../run/scenes/offer.tsx';
import { RUN_TERMS } from '../run/terms.ts';
import './modules.css';

export function Modules(): JSX.Element {
  return (
    <ul class="ship-cards ship-modules" aria-label="Fitted modules">
      {slotsOf(useRun()).map((module, index) =>
        module ? (
          <li key={module.key} class="panel">
            <OfferFace change={{ kind: 'module', key: module.key }} title={module.name} text={module.text} />
          </li>
        ) : (
          <li key={index} class="panel empty caption">
            {RUN_TERMS.slot.name}
          </li>
        ),
      )}
    </ul>
  );
}
