import type { JSX } from 'preact';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import { BASICS, ownElementTerm } from '../guide/glossary.ts';
import { explains } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { Meter } from '../kit/meter.tsx';
import { Badges, statusBadges, traitBadges } from './badges.tsx';
import { useForeseen } from './context.ts';
import './plate.css';

export function HullMeter({ character }: { character: CharacterView }): JSX.Element {
  const { hull, endangered } = useForeseen(character);
  return (
    <div {...explains(BASICS.hull, `${character.hull} of ${character.maxHull}`)}>
      <Meter
        label={`${character.name} hull`}
        value={character.hull}
        max={character.maxHull}
        next={hull}
        endangered={endangered}
      />
    </div>
  );
}

export function ShieldFigure({ shield }: { shield: number }): JSX.Element | null {
  if (shield === 0) return null;
  return (
    <b class="shield-figure row" aria-label={`Shield ${shield}`} {...explains(BASICS.shield)}>
      <Icon icon="shield" />
      {shield}
    </b>
  );
}

/** The name, hull and statuses under a ship. */
export function Plate({ character }: { character: CharacterView }): JSX.Element {
  const { name, element, hull, shield } = character;
  const foreseen = useForeseen(character);
  const isDoomed = foreseen.hull > 0 && foreseen.endangered >= foreseen.hull;
  const elementTerm = element && ownElementTerm(element);
  return (
    <div class="plate" data-keep-clear="1.5">
      <div class="plate-body">
        <div class="row">
          {elementTerm && (
            <span role="img" aria-label={elementTerm.name} {...explains(elementTerm)}>
              <Icon {...elementTerm.glyph} />
            </span>
          )}
          <h3>{name}</h3>
          <span class="row end">
            <ShieldFigure shield={shield} />
            {isDoomed && (
              <span role="img" aria-label={BASICS.doomed.name} {...explains(BASICS.doomed)}>
                <Icon {...BASICS.doomed.glyph} />
              </span>
            )}
            <b>{hull}</b>
          </span>
        </div>
        <HullMeter character={character} />
      </div>
      <Badges badges={[...traitBadges(character), ...statusBadges(character)]} />
    </div>
  );
}
