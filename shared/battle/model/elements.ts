/** From the strongest to the weakest. */
export const ELEMENT_KEYS = ['quantum', 'kinetic', 'plasma', 'radiation', 'ion'] as const;
export type Element = (typeof ELEMENT_KEYS)[number];

/** The elements that leave a mark, react with one another and can be a drone's own. */
export const STABLE_ELEMENTS = ['kinetic', 'plasma', 'radiation', 'ion'] as const;
export type StableElement = (typeof STABLE_ELEMENTS)[number];

export const MARKS = {
  kinetic: 'scrambled',
  plasma: 'burning',
  radiation: 'exposed',
  ion: 'ionised',
} as const satisfies Record<StableElement, string>;

export const ION_STUN_PERCENT = 40;

export interface ElementData {
  readonly name: string;
  readonly power: number;
  readonly effect: string;
  readonly fiction: string;
}

export const ELEMENTS: Readonly<Record<Element, ElementData>> = {
  quantum: {
    name: 'Quantum',
    power: 14,
    effect: 'Does something unpredictable, and never the same thing twice running.',
    fiction: 'Rare, and the strongest of them all.',
  },
  kinetic: {
    name: 'Kinetic',
    power: 10,
    effect: 'Leaves the target Scrambled: its attacks may miss next turn.',
    fiction: 'The blow shakes its aim loose.',
  },
  plasma: {
    name: 'Plasma',
    power: 8,
    effect: 'Leaves the target Burning: it takes damage over time.',
    fiction: 'It sticks, and it keeps heating.',
  },
  radiation: {
    name: 'Radiation',
    power: 7,
    effect: 'Leaves the target Exposed: its defence is lowered.',
    fiction: 'Unseen, it finds the gaps in armour.',
  },
  ion: {
    name: 'Ion',
    power: 5,
    effect: `Leaves the target Ionised, and ${ION_STUN_PERCENT}% of the time Stunned for one turn.`,
    fiction: 'The shock takes out its controls.',
  },
};
