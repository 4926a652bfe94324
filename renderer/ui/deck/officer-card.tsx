import type { JSX } from 'preact';
import { FULL_HEALTH } from '../../../shared/deck/model/components.ts';
import type { OfficerView } from '../../../shared/deck/view/types.ts';
import { figureOf } from '../../director/deck/looks.ts';
import { BINDINGS, SKILL_SHORTCUTS } from '../../input/bindings.ts';
import { isUnder } from '../../input/deck/controls.ts';
import { POSTURE_TERMS } from '../guide/deck-terms.ts';
import { Icon } from '../kit/icon.tsx';
import { Meter } from '../kit/meter.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { classes } from '../kit/units.ts';
import { colourOf, skillIcon } from './classes.ts';
import { useControls } from './context.ts';
import { Dossier } from './dossier.tsx';
import './officer-card.css';
import { Portrait } from './portrait.tsx';
import { wholeSeconds } from './words.ts';

interface CardProps {
  readonly officer: OfficerView;
  readonly index: number;
}

function SkillButton({ officer, index }: CardProps): JSX.Element {
  const controls = useControls();
  const { key, name, blurb, cooldown, readyIn } = officer.skill;
  const shortcut = SKILL_SHORTCUTS[index];
  const label = shortcut && BINDINGS[shortcut].label;
  const isAiming = controls.aimer.value?.unit.id === officer.unit.id;
  const waiting = readyIn > 0 ? `${wholeSeconds(readyIn)} sec` : undefined;
  const explain = (): JSX.Element => (
    <section>
      <h3 class="row">
        <Icon icon={skillIcon(key)} /> {name}{' '}
        <span class="caption end">Every {wholeSeconds(cooldown)} sec</span>
      </h3>
      <p>{blurb}</p>
    </section>
  );
  return (
    <button
      type="button"
      class="skill row"
      aria-label={name}
      aria-pressed={isAiming}
      aria-disabled={officer.downed || waiting !== undefined}
      aria-keyshortcuts={label}
      onClick={() => controls.useSkill(officer)}
      {...tooltip(explain)}
    >
      {label && <kbd>{label}</kbd>}
      {name}
      <span class="caption end">{officer.downed ? 'Down' : (waiting ?? (isAiming ? 'Aim' : 'Ready'))}</span>
    </button>
  );
}

export function OfficerCard({ officer, index }: CardProps): JSX.Element {
  const controls = useControls();
  const { content, attention, isCommanded, camera } = controls.director;
  const { unit, downed } = officer;
  const isSelected = attention.selected.value.includes(unit.id);

  function press({ shiftKey }: MouseEvent): void {
    if (!isCommanded) camera.reveal(unit);
    else if (controls.aimer.value?.skill.aim === 'ally') controls.act({ unit: unit.id }, false);
    else {
      controls.select(unit.id, shiftKey);
      controls.showSelected();
    }
  }

  return (
    <li
      class={classes('officer-card panel friend', isSelected && 'selected', downed && 'downed')}
      style={{ '--class': colourOf(unit.kind) }}
      data-tooltip-anchor
      data-keep-clear="1"
    >
      <button
        type="button"
        class="officer"
        aria-label={`Select ${unit.name}`}
        aria-description={`${unit.activity}, ${unit.health} health`}
        aria-pressed={isSelected}
        aria-keyshortcuts={`${index + 1}`}
        onClick={press}
        onContextMenu={({ shiftKey }) => controls.act({ unit: unit.id }, shiftKey)}
        {...tooltip(() => <Dossier content={content} unit={unit} />)}
      >
        <Portrait figure={figureOf(content, unit)} kind={unit.kind} />
        <b class="number">{index + 1}</b>
      </button>
      <div class="row">
        <h3>{unit.name}</h3>
        {POSTURE_TERMS.map(({ key, glyph }) => isUnder(key, officer) && <Icon key={key} {...glyph} />)}
        <b class="end">{unit.health}</b>
      </div>
      <Meter label={`${unit.name} health`} value={unit.health} max={FULL_HEALTH} />
      {isCommanded ? <SkillButton officer={officer} index={index} /> : <p class="caption">{unit.activity}</p>}
    </li>
  );
}
