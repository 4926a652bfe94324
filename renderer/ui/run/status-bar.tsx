import type { ComponentChildren, JSX } from 'preact';
import { signed } from '../../../shared/run/changes/rule.ts';
import type { Term } from '../guide/glossary.ts';
import { explains } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { Meter } from '../kit/meter.tsx';
import { classes } from '../kit/units.ts';
import { useRun } from './context.ts';
import { ModuleArt, slotsOf, type ModuleView } from './module.tsx';
import './status-bar.css';
import { counted, RUN_TERMS, salvagersMood } from './terms.ts';

function Gauge({ term, children }: { term: Term; children: ComponentChildren }): JSX.Element {
  return (
    <div class="status-gauge" role="group" aria-label={term.name} tabIndex={0} {...explains(term)}>
      <span class="caption">{term.name}</span>
      <span class="row">
        <Icon {...term.glyph} />
        {children}
      </span>
    </div>
  );
}

function Slot({ module }: { module: ModuleView | undefined }): JSX.Element {
  if (!module) return <span class="module-slot empty" {...explains(RUN_TERMS.slot)} />;
  const { key, name, text, rarity } = module;
  return (
    <span
      class={classes('module-slot', rarity)}
      role="img"
      aria-label={name}
      aria-description={text}
      tabIndex={0}
      {...explains({ name, text, glyph: RUN_TERMS.slot.glyph }, rarity)}
    >
      <ModuleArt module={key} />
    </span>
  );
}

export function StatusBar(): JSX.Element {
  const run = useRun();
  const { rocket, scrap, reputation, areSalvagersHostile, lead } = run;
  return (
    <section class="status-bar panel row" aria-label="Status">
      <div
        class="status-gauge status-hull"
        role="group"
        aria-label="Hull"
        tabIndex={0}
        {...explains(RUN_TERMS.hull)}
      >
        <span class="row">
          <span class="caption">Hull</span>
          <b class="end">{rocket.hull}</b>
          <span class="caption">/ {rocket.maxHull}</span>
        </span>
        <Meter label="The Rocket’s hull" value={rocket.hull} max={rocket.maxHull} />
      </div>
      <Gauge term={RUN_TERMS.scrap}>
        <b>{scrap}</b>
      </Gauge>
      <Gauge term={RUN_TERMS.reputation}>
        <b>{reputation === 0 ? 0 : signed(reputation)}</b>
        <span class={classes(areSalvagersHostile && 'refusal')}>{salvagersMood(run)}</span>
      </Gauge>
      <Gauge term={RUN_TERMS.fleet}>
        <span class={classes(lead === 0 && 'refusal')}>
          {lead === 0 ? 'Upon you' : `${counted(lead, 'step')} behind`}
        </span>
      </Gauge>
      <div class="row" role="group" aria-label="Modules">
        {slotsOf(run).map((module, index) => (
          <Slot key={module?.key ?? index} module={module} />
        ))}
      </div>
    </section>
  );
}
