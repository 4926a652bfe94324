import { QUANTUM_EFFECTS } from '../../../shared/battle/combat/quantum.ts';
import { REACTION_CHARGE, REACTIONS } from '../../../shared/battle/combat/reactions.ts';
import { ELEMENT_KEYS, ELEMENTS, type Element } from '../../../shared/battle/model/elements.ts';
import { STATUS_KEYS } from '../../../shared/battle/model/keys.ts';
import { STATUSES } from '../../../shared/battle/statuses/catalogue.ts';
import type { Glyph } from '../kit/icon.tsx';
import { EFFECT_GLYPHS, elementGlyph } from './glyphs.ts';

/** A word that the game uses in a sense of its own. */
export interface Term {
  readonly name: string;
  readonly text: string;
  readonly glyph: Glyph;
}

export const BASICS = {
  hull: {
    name: 'hull',
    text: 'A ship with none left is destroyed. The hatched part of a bar is what it stands to lose if you end the turn.',
    glyph: { icon: 'hull', colour: 'ally' },
  },
  shield: {
    name: 'shield',
    text: 'Takes damage before the hull does. It drops as its ship’s next turn starts.',
    glyph: EFFECT_GLYPHS.shield,
  },
  charge: {
    name: 'charge',
    text: 'Held in the energy banks. Attacks spend it, and a full 100% fires the ultimate.',
    glyph: EFFECT_GLYPHS.charge,
  },
  intent: {
    name: 'intent',
    text: 'What an enemy will do on its turn: in what order, to whom, and for how much.',
    glyph: { icon: 'aim', colour: 'enemy' },
  },
  reaction: {
    name: 'reaction',
    text: `Hit a ship that bears one element’s mark with another element. The mark is used up, and you gain ${REACTION_CHARGE}% charge.`,
    glyph: { icon: 'reaction', colour: 'white' },
  },
  ownElement: {
    name: 'own element',
    text: 'The element of a ship’s basic attack. It takes half damage from it, and no status.',
    glyph: EFFECT_GLYPHS.imbine,
  },
  doomed: {
    name: 'doomed',
    text: 'It will be destroyed if you end the turn now, unless a shot misses.',
    glyph: { icon: 'skull', colour: 'enemy' },
  },
  ailment: {
    name: 'ailment',
    text: 'A harmful status, such as an element’s mark.',
    glyph: EFFECT_GLYPHS.weakened,
  },
  buff: {
    name: 'buff',
    text: 'A helpful status, such as Overcharged.',
    glyph: { icon: 'buff', colour: 'ally' },
  },
} as const satisfies Record<string, Term>;

export function ownElementTerm(element: Element): Term {
  const { name, effect } = ELEMENTS[element];
  const text = `${effect} It is this ship’s own element, so the ship takes half damage from it, and no status.`;
  return { name, text, glyph: elementGlyph(element) };
}

export const STATUS_TERMS = STATUS_KEYS.map((key): Term => ({ ...STATUSES[key], glyph: EFFECT_GLYPHS[key] }));

const TERMS: readonly Term[] = [
  ...Object.values(BASICS),
  ...STATUS_TERMS,
  ...ELEMENT_KEYS.map((key) => ({
    name: ELEMENTS[key].name,
    text: ELEMENTS[key].effect,
    glyph: elementGlyph(key),
  })),
  ...REACTIONS.map(({ name, text }) => ({ name, text, glyph: BASICS.reaction.glyph })),
  ...Object.values(QUANTUM_EFFECTS).map(({ name, text }) => ({ name, text, glyph: elementGlyph('quantum') })),
];

const TERMS_BY_NAME = new Map(TERMS.map((term) => [term.name, term]));
/** A term that runs on into another capitalised word is part of a name, as in Arc Lance. */
const ANY_TERM = new RegExp(`\\b(${TERMS.map(({ name }) => name).join('|')})(?=s?\\b)(?! [A-Z])`);

/** Splits a text into plain stretches and the terms between them. */
export function splitByTerms(text: string): (string | Term)[] {
  return text
    .split(ANY_TERM)
    .map((part, index) => (index % 2 === 1 ? (TERMS_BY_NAME.get(part) ?? part) : part));
}

export function termsIn(text: string): Term[] {
  return [...new Set(splitByTerms(text).filter((part) => typeof part !== 'string'))];
}

/** Adds the statuses that the terms' own definitions bring up, since a tooltip cannot be hovered in turn. */
export function withTheirStatuses(terms: readonly Term[]): Term[] {
  const statuses = terms.flatMap(({ text }) => termsIn(text)).filter((term) => STATUS_TERMS.includes(term));
  return [...new Map([...terms, ...statuses].map((term) => [term.name, term])).values()];
}
