import type { JSX } from 'preact';
import { BLOW_EFFECTS } from '../../../shared/deck/missions/blows.ts';
import { FULL_HEALTH } from '../../../shared/deck/model/components.ts';
import { seconds } from '../../../shared/deck/model/time.ts';
import type { AlarmView, DeckView } from '../../../shared/deck/view/types.ts';
import { BINDINGS } from '../../input/bindings.ts';
import { DECK_TERMS } from '../guide/deck-terms.ts';
import { explains } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { Meter } from '../kit/meter.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { classes } from '../kit/units.ts';
import { useControls, useView } from './context.ts';
import './top-bar.css';
import { capitalised, clockTime, MISSION_WORDS } from './words.ts';

/** A boarding's deadline is far off, and goes unsaid until it is this near. */
const DEADLINE_WARNING = seconds(90);

function Blow(): JSX.Element | null {
  const { blow } = useControls().director;
  if (!blow) return null;
  const { help, hazard } = BLOW_EFFECTS[blow];
  const explain = (): JSX.Element => (
    <p>
      {help} {hazard}
    </p>
  );
  return (
    <p class="row" tabIndex={0} {...tooltip(explain)}>
      <Icon icon={blow} colour={blow} /> Crippled by {capitalised(blow)}
    </p>
  );
}

export function Heading(): JSX.Element {
  const { name, seed } = useControls().director;
  const { mission, title, state, done, total, prize } = useView().objective;
  const isOver = state !== 'open' && prize !== 'none';
  return (
    <header class="deck-heading" data-keep-clear="0.5">
      <div class="caption">
        {MISSION_WORDS[mission].kind} · {name}
      </div>
      <h1>
        {isOver ? 'Back to the pod' : title} {!isOver && total > 1 && <span>{`${done}/${total}`}</span>}
      </h1>
      {prize !== 'none' && (
        <p class="row" tabIndex={0} {...explains(DECK_TERMS.prize)}>
          <Icon icon={prize === 'taken' ? 'check' : 'loot'} colour="quantum" />
          {prize === 'taken' ? 'Prize taken' : 'Optional: the prize in the armoury'}
        </p>
      )}
      <Blow />
      <p class="heading-seed">Seed {seed}</p>
    </header>
  );
}

export function Tempo(): JSX.Element | null {
  const { isPaused, isResolving, isFast } = useControls().director;
  if (useView().outcome) return null;
  if (isPaused.value) {
    return (
      <p class="tempo panel row">
        <Icon icon="pause" /> <b>Paused</b> <kbd>{BINDINGS.pause.label}</kbd>
      </p>
    );
  }
  if (!isResolving.value && !isFast.value) return null;
  return (
    <p class="tempo panel row">
      <Icon icon="fast" /> <b>{isResolving.value ? 'Resolving' : '×2'}</b>
    </p>
  );
}

interface GaugeProps {
  readonly label: string;
  readonly figure: string;
  readonly value: number;
  readonly max: number;
  readonly side: 'friend' | 'foe';
}

function Gauge({ label, figure, value, max, side }: GaugeProps): JSX.Element {
  return (
    <div class={classes('gauge', side)}>
      <span class="caption">{label}</span>
      <b>{figure}</b>
      <Meter label={label} value={value} max={max} />
    </div>
  );
}

function Alarm({ alarm: { level, left, full } }: { alarm: AlarmView }): JSX.Element {
  const label = level > 0 ? `Alarm · Level ${level}` : 'Alarm';
  return (
    <div tabIndex={0} {...explains(DECK_TERMS.alarm)}>
      <Gauge label={label} figure={clockTime(left)} value={Math.min(left, full)} max={full} side="foe" />
      <p>Reinforcements come at zero</p>
    </div>
  );
}

function Besieged({ view: { sites, stations } }: { view: DeckView }): JSX.Element | null {
  const site = sites.find(({ role }) => role === 'objective');
  const station = stations.find(({ x, y }) => x === site?.x && y === site.y);
  if (!station) return null;
  const { key, integrity } = station;
  return (
    <Gauge
      label={capitalised(key)}
      figure={`${integrity}%`}
      value={integrity}
      max={FULL_HEALTH}
      side="friend"
    />
  );
}

function Headcount({ view: { units, objective } }: { view: DeckView }): JSX.Element {
  const { friend = [], foe = [] } = Object.groupBy(units, ({ side }) => side);
  const max = Math.max(objective.total, friend.length);
  return (
    <>
      <Gauge label="Officers" figure={`${friend.length}`} value={friend.length} max={max} side="friend" />
      <Gauge label="Enemies" figure={`${foe.length}`} value={foe.length} max={max} side="foe" />
    </>
  );
}

/** The clocks and counts that the fight hangs on. */
export function Stakes(): JSX.Element {
  const view = useView();
  const { alarm, timeLeft, objective } = view;
  return (
    <aside class="stakes" aria-label="Stakes" data-keep-clear="0.5">
      {alarm && <Alarm alarm={alarm} />}
      {objective.mission === 'defend' && <Besieged view={view} />}
      {objective.mission === 'melee' && <Headcount view={view} />}
      {timeLeft !== null && (!alarm || timeLeft <= DEADLINE_WARNING) && (
        <p class={classes(alarm && 'urgent')}>
          {alarm ? 'The ship breaks up in' : 'Time left'} <b>{clockTime(timeLeft)}</b>
        </p>
      )}
    </aside>
  );
}
