import type { JSX } from 'preact';
import type { Deed } from '../../../shared/run/chronicle.ts';
import type { RunContent } from '../../../shared/run/model/content.ts';
import type { RunRecord } from '../../../shared/run/record.ts';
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

/** A finished run: what hurt the Rocket, what it carried, and what it did. */
export function RunReport({ record, content }: { record: RunRecord; content: RunContent }): JSX.Element {
  const ships = content.battle.characters.all.filter(
    ({ key }) => key === record.rocket || record.drones.includes(key),
  );
  const modules = content.modules.all.filter(({ key }) => record.modules.includes(key));
  const explains = (name: string, text: string): object => ({
    'aria-label': name,
    ...tooltip(() => (
      <section>
        <h3>{name}</h3>
        {text}
      </section>
    )),
  });
  return (
    <div class="run-report">
      <Culprits title="Hull lost in the last battle" culprits={record.lastDamage} />
      <Culprits title="Hull lost in the whole run" culprits={record.damage} />
      <ul class="run-cargo row">
        {ships.map(({ key, name, blurb }) => (
          <li key={key} {...explains(name, blurb)}>
            <Thumbnail ship={key} />
          </li>
        ))}
        {modules.map(({ key, name, text }) => (
          <li key={key} {...explains(name, text)}>
            <ModuleArt module={key} />
          </li>
        ))}
      </ul>
      <dl class="run-deeds row">
        {DEED_NAMES.map(([deed, name]) => (
          <div key={deed}>
            <dt class="caption">{name}</dt>
            <dd>{record.deeds[deed] ?? 0}</dd>
          </div>
        ))}
      </dl>
      {record.fallen.length > 0 && (
        <p>Lost on the way: {new Intl.ListFormat('en-GB').format(record.fallen)}.</p>
      )}
    </div>
  );
}

/** Where and how a run ended, such as "Normal · Sector 2 · Slag Market". */
export function whereItEnded({ level, sector, place }: RunRecord, { levels }: RunContent): string {
  return [levels.has(level) && levels.get(level).name, `Sector ${sector + 1}`, place]
    .filter(Boolean)
    .join(' · ');
}
