import type { JSX } from 'preact';
import { FULL_HEALTH } from '../../../shared/deck/model/components.ts';
import type { OfficerView } from '../../../shared/run/view/types.ts';
import { weaponPicture } from '../../art/lookup.ts';
import { colourOf } from '../deck/classes.ts';
import { Meter } from '../kit/meter.tsx';
import { tooltip } from '../kit/tooltip.tsx';
import { CHANGE_LOOKS } from '../run/change-looks.ts';
import { Face } from '../run/face.tsx';
import { counted } from '../run/terms.ts';
import { Chip } from './chip.tsx';
import './officer.css';

export function OfficerFile({ officer }: { officer: OfficerView }): JSX.Element {
  const { name, class: kind, health, weapon, traits, injury } = officer;
  return (
    <div class="officer-file">
      <div {...tooltip(() => `${health} of ${FULL_HEALTH} health. ${kind.text}`)}>
        <Face name={name} kind={kind.key} />
        <Meter label={`${name}’s health`} value={health} max={FULL_HEALTH} />
      </div>
      <div>
        <h3 class="row">
          {name}
          <span class="caption end" style={{ color: colourOf(kind.key) }}>
            {kind.name}
          </span>
        </h3>
        <ul>
          <Chip
            term={{ ...weapon, glyph: CHANGE_LOOKS.weapon }}
            note="Weapon"
            picture={<img src={weaponPicture(weapon.key).url} alt="" />}
          />
          {traits.map((trait) => (
            <Chip key={trait.key} term={{ ...trait, glyph: CHANGE_LOOKS.trait }} note="Trait" />
          ))}
          {injury && (
            <Chip
              term={{
                name: `${injury.name}, ${counted(injury.battles, 'battle')}`,
                text: injury.text,
                glyph: { icon: 'injury', colour: 'enemy' },
              }}
              note="Injury"
            />
          )}
        </ul>
      </div>
    </div>
  );
}
