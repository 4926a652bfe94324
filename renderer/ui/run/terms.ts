import type { RunView, StationView } from '../../../shared/run/view/types.ts';
import type { Term } from '../guide/glossary.ts';
import type { Glyph } from '../kit/icon.tsx';

export const RUN_TERMS = {
  hull: {
    name: 'Hull',
    text: 'It carries from battle to battle, and is mended at docks. With none left, the run ends.',
    glyph: { icon: 'hull', colour: 'ally' },
  },
  scrap: {
    name: 'Scrap',
    text: 'The money out here. Battles pay it, and shops take it.',
    glyph: { icon: 'scrap', colour: 'kinetic' },
  },
  reputation: {
    name: 'Reputation',
    text: 'Your name among the salvagers. Prices fall as it rises, and below zero salvagers attack on sight. Pirates and ship security are always hostile.',
    glyph: { icon: 'reputation', colour: 'quantum' },
  },
  fleet: {
    name: 'Pirate fleet',
    text: 'It keeps pace with your jumps, and gains a step when you flee or stop to board a crippled ship. Once level, it ambushes your next jump.',
    glyph: { icon: 'skull', colour: 'enemy' },
  },
  slot: {
    name: 'Empty slot',
    text: 'Room for a module, which changes a rule of every battle.',
    glyph: { icon: 'module' },
  },
} as const satisfies Record<string, Term>;

export const STATION_TROUBLES: Readonly<Record<NonNullable<StationView['trouble']>, string>> = {
  wrecked: 'Off: wrecked until a dock',
  empty: 'Off: nobody is posted',
  injured: 'Off: its officer is injured',
};

export const CAPITAL_SHIP: Glyph = { icon: 'crown', colour: 'sun' };

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function salvagersMood({ areSalvagersHostile }: RunView): string {
  return areSalvagersHostile ? 'Salvagers hostile' : 'Salvagers neutral';
}
