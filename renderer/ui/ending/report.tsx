import type { ComponentChildren, JSX } from 'preact';
import type { Deed } from '../../../shared/run/chronicle.ts';
import type { RunContent } from '../../../shared/run/model/content.ts';
import type { RunRecord } from '../../../shared/run/record.ts';
import { RichText } from '../guide/terms.tsx';
import { Meter } from '../kit/meter.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { ModuleArt } from '../run/module.tsx';
import './report.css';

const CULPRITS_SHOWN = 5;
const DEED_NAMES: readonly (readonly [Deed, string])[] = [
  ['jumps', 'Jumps'],
  ['battles', 'Battles'],
  ['bosses', 'Bosses'],
  ['boardings', 'Boardings'],
  ['defences', 'Defences'],
  ['reactions', 'Reactions'],
];

function Culprits({ title, culprits }: { title: string; culprits: RunRecord['damage'] }): JSX.Element {
  return (
    <section class="culprits" aria-label={title}>
      <h3>{title}</h3>
      {culprits.length === 0 && <p>Not a scratch.</p>}
      {culprits.slice(0, CULPRITS_SHOWN).map(({ name, hull }) => (
        <div key={name} class="row">
          <span>{name}</span>
          <Meter label={name} value={hull} max={culprits[0]?.hull ?? hull} />
          <b>{hull}</b>
        </div>
      ))}
    </section>
  );
}

function Keepsake(props: { name: string; text: string; children: ComponentChildren }): JSX.Element {
  const { name, text, children } = props;
  const explain = (): JSX.Element => (
    <section>
      <h3>{name}</h3>
      <p>
        <RichText text={text} />
      </p>
    </section>
  );
  return (
    <li aria-label={name} tabIndex={0} {...tooltip(explain)}>
      {children}
    </li>
  );
}

interface ReportProps {
  readonly record: RunRecord;
  readonly content: RunContent;
}

/** It goes by the content, since an old record may name something that the game no longer has. */
function LastShip({ record, content }: ReportProps): JSX.Element {
  const ships = content.battle.characters.all.filter(
    ({ key }) => key === record.rocket || record.drones.includes(key),
  );
  const modules = content.modules.all.filter(({ key }) => record.modules.includes(key));
  return (
    <section class="run-cargo">
      <h3>The ship at the end · Hull {record.hull}</h3>
      <ul class="row">
        {ships.map(({ key, name, blurb }) => (
          <Keepsake key={key} name={name} text={blurb}>
            <Thumbnail ship={key} />
          </Keepsake>
        ))}
        {modules.map(({ key, name, text }) => (
          <Keepsake key={key} name={name} text={text}>
            <ModuleArt module={key} />
          </Keepsake>
        ))}
      </ul>
    </section>
  );
}

/** A finished run: what hurt the Rocket, what it carried, what it did and whom it lost. */
export function RunReport({ record, content }: ReportProps): JSX.Element {
  return (
    <div class="run-report">
      <Culprits title="Hull lost in the last battle" culprits={record.lastDamage} />
      <Culprits title="Hull lost in the whole run" culprits={record.damage} />
      <LastShip record={record} content={content} />
      <dl class="run-deeds row">
        {DEED_NAMES.map(([deed, name]) => (
          <div key={deed}>
            <dt class="caption">{name}</dt>
            <dd>{record.deeds[deed] ?? 0}</dd>
          </div>
        ))}
      </dl>
      <section class="run-fallen row">
        <h3>The fallen</h3>
        <p>{new Intl.ListFormat('en-GB').format(record.fallen) || 'Nobody was left behind.'}</p>
      </section>
    </div>
  );
}

/** Where and how a run ended, such as "Normal · Sector 2 · Slag Market". */
export function whereItEnded({ level, sector, place }: RunRecord, { levels }: RunContent): string {
  return [levels.has(level) && levels.get(level).name, `Sector ${sector + 1}`, place]
    .filter(Boolean)
    .join(' · ');
}
