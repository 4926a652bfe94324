import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DECK_CONTENT } from '../../../shared/content/deck/content.ts';
import { drawSkirmish } from '../../../shared/content/deck/encounters.ts';
import type { DeckSetup } from '../../../shared/deck/model/setup.ts';
import { seconds } from '../../../shared/deck/model/time.ts';
import { openingDeck } from '../../../shared/save/deck.ts';
import { DeckDirector, type DeckParts } from './director.ts';

const MELEE: DeckSetup = { mission: 'melee', fighters: 20, civs: ['pirates'] };
const HOPELESS: DeckSetup = {
  mission: 'defend',
  station: 'helm',
  squad: [{ name: 'Quill', class: 'medic', health: 1, station: 'helm' }],
  raiders: ['cutthroat', 'cutthroat', 'marksman'],
};

function direct(setup: DeckSetup, save: DeckParts['save'] = async () => {}) {
  const saved = openingDeck(DECK_CONTENT, setup, 'alpha', 'The Test');
  return new DeckDirector({ content: DECK_CONTENT, seed: 'alpha', sky: 'cinder', saved, save });
}

function run(director: DeckDirector, duration: number, hertz = 60) {
  for (let frame = 0; frame < duration * hertz; frame++) director.advance(1000 / hertz);
  return director;
}

function running(setup: DeckSetup, save?: DeckParts['save']) {
  const director = direct(setup, save);
  director.resume();
  return director;
}

const tickOf = (director: DeckDirector) => director.moment.value.view.tick;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('requestIdleCallback', (callback: () => void) => setTimeout(callback));
  vi.stubGlobal('cancelIdleCallback', clearTimeout);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.for([30, 144, 240])('a fight at %i Hz is the same as at 60', (hertz) => {
  const director = run(running(MELEE), 10, hertz);
  expect(tickOf(director)).toBe(seconds(10));
  expect(director.fingerprint).toBe(run(running(MELEE), 10).fingerprint);
});

test('a stall is not caught up with', () => {
  const director = running(MELEE);
  director.advance(30_000);
  const afterStall = tickOf(director);
  expect(afterStall).toBeLessThanOrEqual(seconds(0.1));
  expect(tickOf(run(director, 1))).toBe(afterStall + seconds(1));
});

test('double speed plays two seconds in one', () => {
  const director = running(MELEE);
  director.toggleSpeed();
  expect(tickOf(run(director, 1))).toBe(seconds(2));
});

test('a fight opens paused, and an order shows before any tick', () => {
  const director = direct(drawSkirmish('alpha', 'loot'));
  const officers = director.attention.selected.value.slice(0, 1);
  const to = director.view.value.squad[1]!.unit.tile;
  expect(director.command({ type: 'move', officers, to })).toBeUndefined();
  expect(director.view.value.squad[0]?.orders).toMatchObject([{ type: 'move' }]);
  expect(tickOf(run(director, 1))).toBe(0);
});

test('it saves every five seconds, outside the frame, and at once on a pause', () => {
  const save = vi.fn(async () => {});
  const director = run(running(MELEE, save), 4.9);
  vi.runAllTimers();
  run(director, 0.2);
  expect(save).toHaveBeenCalledTimes(0);
  vi.runAllTimers();
  expect(save).toHaveBeenCalledTimes(1);
  director.pause();
  expect(save).toHaveBeenCalledTimes(2);
});

test('it pauses on the very tick that an officer falls', () => {
  const [slow, fast] = [10, 240].map((hertz) => run(running(HOPELESS), 60, hertz));
  expect(slow?.isPaused.value).toBe(true);
  expect(slow?.view.value.squad).toMatchObject([{ downed: true }]);
  expect(tickOf(slow!)).toBe(tickOf(fast!));
});

test('an ending is shown only once it is saved, and is the same watched or resolved', async () => {
  const disk = Promise.withResolvers<void>();
  const save = vi.fn<DeckParts['save']>(() => disk.promise);
  const resolved = direct(HOPELESS, save);
  resolved.resolve();
  while (resolved.isRunning) resolved.advance(0);
  await vi.runAllTimersAsync();
  expect(save.mock.lastCall?.[1]).toMatchObject({ outcome: 'defeat' });
  expect(resolved.result.value).toBeNull();
  disk.resolve();
  await vi.runAllTimersAsync();
  expect(resolved.result.value).toMatchObject({ outcome: 'defeat' });

  const watched = running(HOPELESS);
  watched.command({ type: 'autopilot', on: true });
  expect(run(watched, 61).fingerprint).toBe(resolved.fingerprint);
});
