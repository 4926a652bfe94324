import type { JSX } from 'preact';
import { OUTCOME_NAMES } from '../../../shared/battle/view/narration.ts';
import type { BattleView, CharacterView } from '../../../shared/battle/view/types.ts';
import { Badges, statusBadges, traitBadges } from './badges.tsx';
import { BanksMeter } from './banks.tsx';
import { useControls, useView } from './context.ts';
import { HullMeter, ShieldFigure } from './plate.tsx';
import { Reserves } from './reserves.tsx';
import './top-bar.css';

function phaseName({ outcome, dronesToDeploy, team }: BattleView): string {
  if (outcome) return OUTCOME_NAMES[outcome];
  if (dronesToDeploy !== null) return 'Deploy';
  return team === 'player' ? 'Your turn' : 'Enemy turn';
}

export function Heading(): JSX.Element {
  const { encounter, seed } = useControls().director;
  const view = useView();
  const { hazard = [], rule = [] } = Object.groupBy(view.conditions, ({ kind }) => kind);
  return (
    <header class="heading" data-keep-clear="0.5">
      <div class="caption">
        {encounter.region} · {encounter.name}
      </div>
      <h1>
        {view.round > 0 ? `Round ${view.round}` : 'Contact'}{' '}
        <span class={view.team === 'enemy' ? 'foe' : ''}>/ {phaseName(view)}</span>
      </h1>
      <div class="heading-terms row">
        <Badges badges={traitBadges({ traits: hazard })} isFocusable isNamed />
        <Badges badges={traitBadges({ traits: rule })} isFocusable />
        <p class="heading-seed">Seed {seed}</p>
      </div>
      {view.escalation > 0 && (
        <p class="refusal">The enemy is desperate, and deals {view.escalation}% more damage.</p>
      )}
    </header>
  );
}

function BossBar({ boss }: { boss: CharacterView }): JSX.Element {
  return (
    <section class="boss-bar foe" aria-label={`${boss.name} status`} data-keep-clear="1.5">
      <div class="row">
        <h1>{boss.name}</h1>
        <Badges badges={statusBadges(boss)} />
        <span class="row end">
          <ShieldFigure shield={boss.shield} />
          <b>{boss.hull}</b> <span class="caption">/ {boss.maxHull}</span>
        </span>
      </div>
      <HullMeter character={boss} />
      <div class="boss-banks row">
        <BanksMeter leader={boss} />
        <span class="caption">Banks {boss.banks?.charge}%</span>
      </div>
      {boss.traits.map(({ name, text, counter }) => (
        <p key={name}>
          <span class="caption">{counter === null ? name : `${name} ${counter}`}</span> {text}
        </p>
      ))}
    </section>
  );
}

export function EnemyPanel(): JSX.Element {
  const enemies = useView().characters.filter(({ home }) => home === 'enemy');
  const boss = enemies.find(({ role }) => role === 'Boss');
  return (
    <div class="enemy-panel">
      {boss && <BossBar boss={boss} />}
      <Reserves label="Incoming" ships={enemies.filter(({ place }) => place === 'waiting')} />
      <Reserves label="Its hangar" ships={enemies.filter(({ place }) => place === 'hangar')} />
    </div>
  );
}
