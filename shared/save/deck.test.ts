import { expect, test } from 'vitest';
import { BATTLE_CONTENT } from '../content/battle/content.ts';
import { ENCOUNTERS } from '../content/battle/encounters.ts';
import { DECK_CONTENT } from '../content/deck/content.ts';
import { drawSkirmish } from '../content/deck/encounters.ts';
import { openingDeck } from './deck.ts';
import { readDocument, writeDocument } from './document.ts';
import { gameFormat } from './game.ts';

const format = gameFormat({ battle: BATTLE_CONTENT, encounters: ENCOUNTERS, deck: DECK_CONTENT });
const deck = openingDeck(DECK_CONTENT, drawSkirmish('alpha', 'rescue'), 'alpha', 'The Test');
const save = { seed: 'alpha', savedAt: 1, battle: null, deck };

test('a deck fight comes back as it was written', () => {
  expect(readDocument(format, writeDocument(format, save))).toEqual({ ok: true, content: save });
});

test('a deck whose parts do not fit together is refused', () => {
  const damaged = JSON.parse(writeDocument(format, save));
  delete damaged.deck.snapshot.world.entities[0].components.Objective;
  expect(readDocument(format, JSON.stringify(damaged))).toMatchObject({
    ok: false,
    problem: expect.stringContaining('is damaged (deck.snapshot'),
  });
});
