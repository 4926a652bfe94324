import { expect, test } from 'vitest';
import { BATTLE_CONTENT } from '../../shared/content/battle/content.ts';
import { TRAIT_ICONS } from './trait-icons.ts';

test('every objective, hazard and rule has an icon', () => {
  const terms = BATTLE_CONTENT.conditions.all.filter(({ kind }) => kind !== 'module' && kind !== 'station');
  expect(Object.keys(TRAIT_ICONS)).toEqual(expect.arrayContaining(terms.map(({ key }) => key)));
});
