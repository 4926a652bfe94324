import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BATTLE_CONTENT } from '../../../shared/content/battle/content.ts';
import { termsIn } from './glossary.ts';
import { traitGlyph } from './glyphs.ts';

const names = (text) => termsIn(text).map(({ name }) => name);

test('terms are found whole, in the plural too, and not inside a name', () => {
  expect(names('Ion leaves it Ionised, and takes its buffs.')).toEqual(['Ion', 'Ionised', 'buff']);
  expect(names('Spangles uses Arc Lance')).toEqual([]);
  expect(names('Arc on Reaver')).toEqual(['Arc']);
});

test.each(BATTLE_CONTENT.characters.all)(
  '$name has a drawing, and an icon for each trait',
  ({ key, traits }) => {
    expect(existsSync(new URL(`../../art/ships/${key}.ts`, import.meta.url))).toBe(true);
    expect(() => traits.map((trait) => traitGlyph(trait.key))).not.toThrow();
  },
);
