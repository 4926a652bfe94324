import { hashWords } from '../../../shared/core/hash.ts';
import type { Blow, MissionKey } from '../../../shared/deck/model/keys.ts';
import type { DeckContent } from '../../../shared/deck/model/scope.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import type { UnitView } from '../../../shared/deck/view/types.ts';

/** The faces that each officer's class is drawn with. */
export const LOOKS = 3;

/** A ship as it is painted. */
export interface Vessel {
  readonly plan: DeckPlan;
  readonly livery: 'pirate' | 'rocket' | 'derelict';
  /** Whose pod is at the breach, if anyone's. */
  readonly pod: 'player' | 'pirate' | null;
}

export function vesselFor(plan: DeckPlan, mission: MissionKey, blow: Blow | null): Vessel {
  switch (mission) {
    case 'defend':
      return { plan, livery: 'rocket', pod: 'pirate' };
    case 'peace':
      return { plan, livery: 'rocket', pod: null };
    case 'melee':
    case 'loadTest':
      return { plan, livery: 'pirate', pod: null };
    default:
      return { plan, livery: blow ? 'pirate' : 'derelict', pod: 'player' };
  }
}

/** The face goes with the name, so that an officer keeps it from one fight to the next. */
export function officerFigure(officerClass: string, name: string): string {
  return `${officerClass}-${Math.abs(hashWords(name)[0]) % LOOKS}`;
}

export function figureOf({ fighters }: DeckContent, { id, kind, name }: UnitView): string {
  const { skill, name: className } = fighters.get(kind);
  if (!skill) return kind;
  return name === className ? `${kind}-${id % LOOKS}` : officerFigure(kind, name);
}

/** Every figure that a fight with these units in it may come to need. */
export function figuresFor(content: DeckContent, units: readonly UnitView[]): string[] {
  const others = content.fighters.all.filter(({ skill }) => !skill).map(({ key }) => key);
  return [...new Set([...others, ...units.map((unit) => figureOf(content, unit))])];
}
