import type { JSX } from 'preact';
import { modulePicture } from '../../art/lookup.ts';
import { explains } from '../guide/terms.tsx';
import { Badges, traitBadges } from './badges.tsx';
import { useView } from './context.ts';
import './loadout.css';

/** The modules and working stations that the Rocket has brought to the battle. */
export function Loadout(): JSX.Element | null {
  const { conditions } = useView();
  const modules = conditions.filter(({ kind }) => kind === 'module');
  const stations = conditions.filter(({ kind }) => kind === 'station');
  if (modules.length + stations.length === 0) return null;
  return (
    <section class="loadout" aria-label="Modules and stations" data-keep-clear="0.5">
      <Badges badges={traitBadges({ traits: stations })} />
      <ul class="row">
        {modules.map(({ key, name, text, counter }) => (
          <li
            key={key}
            tabIndex={0}
            aria-label={name}
            {...explains({ name, text, glyph: { icon: 'imbine' } })}
          >
            <img src={modulePicture(key).url} alt="" />
            {counter !== null && <b>{counter}</b>}
          </li>
        ))}
      </ul>
    </section>
  );
}
