import type { RunEvent } from '../../shared/run/model/content.ts';
import type { Inventory } from './inventory.ts';
import { classesOf } from './lists.ts';

/** An entry's key, and all that is written for it. */
type Writing = readonly [key: string, ...texts: string[]];

function eventWriting({ key, title, story, choices }: RunEvent): Writing {
  const ofChoices = choices.flatMap(({ label, outcomes }) => [
    label,
    ...outcomes.map((outcome) => outcome.story),
  ]);
  return [key, title, story, ...ofChoices];
}

function writings(game: Inventory): Record<string, Writing[]> {
  const { battle, deck } = game;
  const withText = (entries: readonly Record<'key' | 'name' | 'text', string>[]): Writing[] =>
    entries.map(({ key, name, text }) => [key, name, text]);
  const withBlurb = (entries: readonly Record<'key' | 'name' | 'blurb', string>[]): Writing[] =>
    entries.map(({ key, name, blurb }) => [key, name, blurb]);
  return {
    ship: withBlurb(battle.characters.all),
    ability: battle.abilities.all.map(({ key, name }) => [key, name]),
    trait: [
      ...withText(battle.characters.all.flatMap(({ traits }) => traits)),
      ...withBlurb(deck.traits.all),
    ],
    condition: withText(battle.conditions.all),
    encounter: game.encounters.all.map(({ key, name, brief }) => [key, name, brief]),
    fighter: withBlurb(deck.fighters.all),
    weapon: withBlurb(deck.weapons.all),
    sector: game.sectors.map(({ key, name, story, derelicts }) => [key, name, story, ...derelicts]),
    level: withText(game.levels.all),
    achievement: withText(game.achievements),
    event: game.events.all.map(eventWriting),
    speaker: [...game.finds.drones, ...classesOf(game)].map((key) => [
      key,
      ...Object.values(game.remarks[key] ?? {}).flat(),
    ]),
  };
}

export function missingText(game: Inventory): string[] {
  return Object.entries(writings(game)).flatMap(([noun, entries]) =>
    entries
      .filter(([, ...texts]) => texts.length === 0 || texts.some((text) => text.trim() === ''))
      .map(([key]) => `${noun} "${key}" lacks text`),
  );
}
