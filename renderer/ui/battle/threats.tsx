import type { JSX } from 'preact';
import { characterIn } from '../../../shared/battle/view/project.ts';
import type { BattleView, CharacterView } from '../../../shared/battle/view/types.ts';
import { onField } from '../../director/battle/formation.ts';
import type { Point } from '../../director/layout.ts';
import type { Term } from '../guide/glossary.ts';
import { explains } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { placedAt } from '../kit/units.ts';
import { traitTerm } from './badges.tsx';
import { threatSpot } from './intent-geometry.ts';

/** What a pod or a mine is about to do, in place of the intent that it does not have. */
interface Threat {
  readonly ship: CharacterView;
  readonly target: CharacterView;
  readonly label: string;
  readonly term: Term;
  readonly spot: Point;
}

export function threatsIn(view: BattleView): Threat[] {
  return onField(view).flatMap((ship) =>
    ship.traits.flatMap((trait) => {
      if (!trait.threat) return [];
      const { label, target } = trait.threat;
      const spot = threatSpot(ship, view);
      return { ship, target: characterIn(view, target), label, term: traitTerm(trait), spot };
    }),
  );
}

export function ThreatChip({ ship, target, label, term, spot }: Threat): JSX.Element {
  return (
    <div
      class="intent threat row"
      style={placedAt(spot)}
      role="note"
      tabIndex={0}
      aria-label={`${ship.name} threatens ${target.name}: ${label}`}
      data-keep-clear="100"
      {...explains(term)}
    >
      <Icon {...term.glyph} />
      <span class="caption">{label}</span>
    </div>
  );
}
