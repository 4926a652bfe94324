import { expect, test } from 'vitest';
import { EFFECTS, type EffectName } from '../effects/index.ts';
import { roomFor, type Span } from './crowd.ts';

function admitted(effects: EffectName[], gap: number) {
  const playing: Span[] = [];
  for (const [index, effect] of effects.entries()) {
    const start = index * gap;
    if (roomFor({ effect, start }, playing) > 0) playing.push({ effect, start, end: start + 1 });
  }
  return playing;
}

test('500 shots on one tick are heard as one', () => {
  expect(admitted(Array(500).fill('beam.bolt'), 0)).toHaveLength(1);
});

test('no more than three of a kind overlap', () => {
  expect(admitted(Array(9).fill('beam.bolt'), 0.1)).toHaveLength(3);
});

test('a din shuts out small sounds, and leaves room for the alarm', () => {
  const lesser = (Object.keys(EFFECTS) as EffectName[]).filter((name) => EFFECTS[name].level !== 'moment');
  const din = admitted(lesser, 0);
  expect(roomFor({ effect: 'hit', start: 0.5 }, din)).toBe(0);
  expect(roomFor({ effect: 'alarm', start: 0.5 }, din)).toBe(1);
  expect(roomFor({ effect: 'hit', start: 2 }, din)).toBe(1);
});
