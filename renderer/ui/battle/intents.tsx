import type { JSX } from 'preact';
import { intentFigure, intentSentence } from '../../../shared/battle/view/intent-label.ts';
import { characterIn } from '../../../shared/battle/view/project.ts';
import type { BattleView, IntentView } from '../../../shared/battle/view/types.ts';
import { LAYOUT } from '../../director/layout.ts';
import { termsIn } from '../guide/glossary.ts';
import { abilityGlyph } from '../guide/glyphs.ts';
import { Definitions, RichText } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { classes, placedAt } from '../kit/units.ts';
import { useControls, useView } from './context.ts';
import { arcTo, chipSpot, rayToward } from './intent-geometry.ts';
import './intents.css';
import { ThreatChip, threatsIn } from './threats.tsx';

const ORDINALS = ['First', 'Second', 'Third'];

interface IntentProps {
  readonly intent: IntentView;
  readonly view: BattleView;
}

function Arrow({ path, nature }: { path: string; nature: 'hostile' | 'helpful' }): JSX.Element {
  return (
    <g class={nature}>
      <path class="halo" d={path} />
      <path d={path} marker-end={`url(#${nature})`} />
    </g>
  );
}

function Arrows({ intent, view }: IntentProps): JSX.Element {
  const actor = characterIn(view, intent.actor);
  const trace = intent.ability?.isArea ? rayToward : arcTo;
  const targets = intent.blows
    .map(({ target }) => characterIn(view, target))
    .filter((target) => target !== actor && target.place === 'field');
  return (
    <>
      {targets.map((target) => (
        <Arrow
          key={target.id}
          path={trace(chipSpot(actor, view), target, view)}
          nature={target.team !== actor.team || intent.ability?.kind === 'attack' ? 'hostile' : 'helpful'}
        />
      ))}
    </>
  );
}

function Chip({ intent, view }: IntentProps): JSX.Element {
  const { ability, order, missPercent } = intent;
  const actor = characterIn(view, intent.actor);
  const sentence = intentSentence(intent, view);
  const figure = intentFigure(intent);
  const explain = (): JSX.Element => (
    <>
      <section>
        <h3 class="row">
          {actor.name} <span class="caption end">{ORDINALS[order - 1] ?? order} to act</span>
        </h3>
        <p>{sentence}.</p>
        <p>
          <RichText text={ability?.text ?? ''} />
        </p>
      </section>
      <Definitions terms={termsIn(ability?.text ?? '')} />
    </>
  );
  return (
    <div
      class={classes('intent', ability?.kind !== 'attack' && 'plan', actor.size)}
      style={placedAt(chipSpot(actor, view))}
      role="note"
      tabIndex={0}
      aria-label={`${actor.name} intends: ${sentence}`}
      data-keep-clear="100"
      {...tooltip(explain)}
    >
      <div class="row">
        <i>{order}</i>
        <Icon {...(ability ? abilityGlyph(ability) : { icon: 'pass' })} />
        {figure && <b>{figure}</b>}
        {ability?.isArea && <span class="caption">All</span>}
      </div>
      {missPercent > 0 ? <small>{missPercent}% miss</small> : <small>{ability?.name ?? 'Holds'}</small>}
    </div>
  );
}

/** What each enemy will do: a chip at its nose and an arrow to each target. They follow a preview too. */
export function Intents(): JSX.Element {
  const shown = useView();
  const view = useControls().preview.value?.likeliest ?? shown;
  const threats = threatsIn(view);
  return (
    <>
      <svg class="arrows" viewBox={`0 0 ${LAYOUT.width} ${LAYOUT.height}`} aria-hidden="true">
        {['hostile', 'helpful'].map((id) => (
          <marker
            key={id}
            id={id}
            class={id}
            viewBox="0 0 14 12"
            refX="8"
            refY="6"
            markerWidth="14"
            markerHeight="12"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <polygon points="0,0 14,6 0,12" />
          </marker>
        ))}
        {view.intents.map((intent) => (
          <Arrows key={intent.actor} intent={intent} view={view} />
        ))}
        {threats.map(({ ship, spot, target }) => (
          <Arrow key={ship.id} path={arcTo(spot, target, view)} nature="hostile" />
        ))}
      </svg>
      {threats.map((threat) => (
        <ThreatChip key={threat.ship.id} {...threat} />
      ))}
      {view.intents.map((intent) => (
        <Chip key={intent.actor} intent={intent} view={view} />
      ))}
    </>
  );
}
