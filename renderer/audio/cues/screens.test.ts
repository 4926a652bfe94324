import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { battleDice } from '../../../shared/battle/combat/rolls.ts';
import { openingState } from '../../../shared/battle/watched-battle.ts';
import { BATTLE_CONTENT, STARTING_FLEET } from '../../../shared/content/battle/content.ts';
import { ENCOUNTERS } from '../../../shared/content/battle/encounters.ts';
import { DECK_CONTENT } from '../../../shared/content/deck/content.ts';
import { openingDeck } from '../../../shared/save/deck.ts';
import { BattleDirector } from '../../director/battle/director.ts';
import { DeckDirector } from '../../director/deck/director.ts';
import type { Screen } from '../../director/screen.ts';
import type { Cue } from './cue.ts';
import { battleMood, moodOf } from './mood.ts';
import { soundScreens } from './screens.ts';

function overhear(first: Screen) {
  const cues: Cue[] = [];
  const cut = vi.fn();
  const screen = signal(first);
  soundScreens(screen, { play: (more) => cues.push(...more), cut });
  return { screen, cues, cut, effects: () => cues.map(({ effect }) => effect) };
}

function launched(key: string) {
  const encounter = ENCOUNTERS.get(key);
  const battle = new BattleDirector({
    content: BATTLE_CONTENT,
    encounter,
    seed: 'alpha',
    dice: battleDice('alpha'),
    saved: { ...openingState(BATTLE_CONTENT, STARTING_FLEET, encounter), encounter: key, log: [] },
    speed: signal(1),
    save: async () => {},
  });
  const heard = overhear({ kind: 'battle', battle });
  const { characters, dronesToDeploy } = battle.live.value;
  const drones = characters.filter(({ place }) => place === 'hangar').map(({ id }) => id);
  if (dronesToDeploy) battle.command({ type: 'deploy', drones: drones.slice(0, dronesToDeploy) });
  vi.runAllTimers();
  return { battle, ...heard };
}

function defence() {
  const saved = openingDeck(
    DECK_CONTENT,
    {
      mission: 'defend',
      station: 'helm',
      squad: [{ name: 'Quill', class: 'medic', health: 1, station: 'helm' }],
      raiders: ['cutthroat', 'cutthroat', 'marksman'],
    },
    'alpha',
    'The Test',
  );
  const deck = new DeckDirector({
    content: DECK_CONTENT,
    seed: 'alpha',
    sky: 'cinder',
    saved,
    save: async () => {},
  });
  return { deck, ...overhear({ kind: 'deck', deck }) };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('requestIdleCallback', (callback: () => void) => setTimeout(callback));
  vi.stubGlobal('cancelIdleCallback', clearTimeout);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the enemy's shots come from the right, and land on the left", () => {
  const { battle, cues } = launched('toll-gate');
  battle.command({ type: 'endTurn' });
  vi.runAllTimers();
  expect(cues.find(({ effect }) => effect.startsWith('shot.'))!.pan).toBeGreaterThan(0);
  expect(cues.find(({ effect }) => effect.startsWith('impact.'))!.pan).toBeLessThan(0);
});

test('skipping cuts the sounds of playback, and plays none of what was skipped', () => {
  const { battle, cues, cut } = launched('toll-gate');
  battle.command({ type: 'endTurn' });
  const heard = cues.length;
  battle.playback.skip();
  vi.runAllTimers();
  expect(cut).toHaveBeenCalledOnce();
  expect(cues).toHaveLength(heard);
});

test('a boss is announced, and has music of its own', () => {
  const { screen, effects } = launched('guardian');
  expect(effects()).toContain('bossArrival');
  expect(moodOf(screen.value)?.piece).toBe('boss');
});

test('danger rises as the hull falls', () => {
  const view = launched('toll-gate').battle.live.value;
  const characters = view.characters.map((ship) =>
    ship.role === 'Master' ? { ...ship, hull: ship.maxHull / 5 } : ship,
  );
  expect(battleMood(view)!.danger).toBeLessThan(0.45);
  expect(battleMood({ ...view, characters })!.danger).toBeGreaterThan(0.8);
});

test('an order on deck is acknowledged, until the screen is left', () => {
  const { deck, screen, effects } = defence();
  const officers = deck.attention.selected.value;
  deck.command({ type: 'hold', officers, on: true });
  screen.value = { kind: 'title' };
  deck.command({ type: 'hold', officers, on: false });
  expect(effects()).toEqual(['order']);
});

test('a fight that is resolved unwatched is heard only to end', () => {
  const { deck, cues, effects } = defence();
  deck.resolve();
  cues.length = 0;
  while (deck.isRunning) deck.advance(16);
  expect(effects()).toEqual(['defeat']);
});
