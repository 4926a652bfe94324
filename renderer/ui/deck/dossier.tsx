import type { JSX } from 'preact';
import type { DeckContent } from '../../../shared/deck/model/scope.ts';
import type { UnitView } from '../../../shared/deck/view/types.ts';
import { weaponPicture } from '../../art/lookup.ts';
import { Icon } from '../kit/icon.tsx';
import { rem } from '../kit/units.ts';

const WEAPON_HEIGHT = 26;

/** Who a unit is, what it carries and what is special about it, for a tooltip. */
export function Dossier({ content, unit }: { content: DeckContent; unit: UnitView }): JSX.Element {
  const kind = content.fighters.get(unit.kind);
  const weapon = unit.weapon === null ? undefined : content.weapons.get(unit.weapon);
  return (
    <>
      <section>
        <h3 class="row">
          {unit.name}
          <span class="caption end">{unit.name === kind.name ? unit.civ : kind.name}</span>
        </h3>
        <p>{kind.blurb}</p>
      </section>
      {weapon && (
        <section>
          <h3 class="row">
            {weapon.name}
            <img
              class="end"
              src={weaponPicture(weapon.key).url}
              alt=""
              style={{ height: rem(WEAPON_HEIGHT) }}
            />
          </h3>
          <p>{weapon.blurb}</p>
        </section>
      )}
      {unit.traits.map((key) => {
        const { name, blurb, isInjury } = content.traits.get(key);
        return (
          <section key={key}>
            <h3 class="row">
              {isInjury ? <Icon icon="injury" colour="enemy" /> : <Icon icon="buff" colour="kinetic" />}
              {name}
            </h3>
            <p>{blurb}</p>
          </section>
        );
      })}
    </>
  );
}
