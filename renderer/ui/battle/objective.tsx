import type { JSX } from 'preact';
import { explains } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { classes } from '../kit/units.ts';
import { traitTerm } from './badges.tsx';
import { useView } from './context.ts';
import './objective.css';

/** What wins the battle, and the number that it turns on. */
export function Objective(): JSX.Element | null {
  const objective = useView().conditions.find(({ kind }) => kind === 'objective');
  if (!objective) return null;
  const { name, text, counter, counts } = objective;
  const term = traitTerm(objective);
  return (
    <section
      class={classes('battle-objective panel row', counter !== null && 'counted')}
      aria-label="Objective"
      aria-description={text}
      tabIndex={0}
      data-keep-clear="1.5"
      {...explains(term)}
    >
      <Icon icon={term.glyph.icon} />
      <div>
        <h2>{name}</h2>
        <span>{counts ?? 'Beat the enemy'}</span>
      </div>
      {counter !== null && <b key={counter}>{counter}</b>}
    </section>
  );
}
