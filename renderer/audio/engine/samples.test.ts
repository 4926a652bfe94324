import { describe, expect, test } from 'vitest';
import { sum } from '../../../shared/core/lists.ts';
import { EFFECTS } from '../effects/index.ts';
import { instrumentPatches } from '../music/instruments.ts';
import { Filter } from '../synth/filter.ts';
import { loudnessOf, peakOf } from '../synth/loudness.ts';
import { LEVELS, patch, SAMPLE_RATE } from '../synth/patch.ts';
import { render } from '../synth/render.ts';
import { tone } from '../synth/shapes.ts';
import { renderSamples } from './samples.ts';

const samples = renderSamples();

function shareAbove(hz: number, sound: Float32Array) {
  const top = new Filter('high').tune(hz).over(new Filter('high').tune(hz).over(sound));
  return sum(top, (sample) => sample * sample) / sum(sound, (sample) => sample * sample);
}

test('a patch sounds at the pitch that it asks for', () => {
  const second = render(patch('plain', tone('saw', 440, 0.1, { hold: 2 }))).subarray(
    SAMPLE_RATE / 2,
    SAMPLE_RATE * 1.5,
  );
  const fundamental = new Filter('low').tune(440).over(second);
  const cycles = fundamental.filter((sample, index) => sample > 0 && fundamental[index - 1]! <= 0).length;
  expect(Math.abs(cycles - 440)).toBeLessThanOrEqual(1);
});

describe.each([...Object.entries(EFFECTS), ...instrumentPatches()])('%s', (name, { level }) => {
  const sound = samples.get(name)!;

  test('is within 2 dB of its level, and does not clip', () => {
    expect(Math.abs(loudnessOf(sound) - LEVELS[level])).toBeLessThan(2);
    expect(peakOf(sound)).toBeLessThan(0.95);
  });

  test('starts and ends without a click', () => {
    expect(peakOf(sound.subarray(0, 4))).toBeLessThan(0.001);
    expect(peakOf(sound.subarray(-48))).toBeLessThan(0.001);
  });

  test('has a gentle top end', () => {
    expect(shareAbove(8000, sound)).toBeLessThan(0.02);
  });
});
