import { expect, test } from 'vitest';
import { Pacer } from './pacer.ts';

function ticksIn(seconds, hertz, speed) {
  const pacer = new Pacer();
  let ticks = 0;
  for (let frame = 0; frame < seconds * hertz; frame++) ticks += pacer.advance(1000 / hertz, speed);
  return ticks;
}

test.for([30, 60, 144, 240])(
  'a minute at %i Hz is 3,600 ticks, twice that at double speed and none when paused',
  (hertz) => {
    expect([1, 2, 0].map((speed) => ticksIn(60, hertz, speed))).toEqual([3600, 7200, 0]);
  },
);

test('a stall is not made up for, and a clock that misbehaves is ignored', () => {
  const pacer = new Pacer();
  expect([30_000, 1000 / 60, -50, NaN, 1000 / 60].map((ms) => pacer.advance(ms))).toEqual([6, 1, 0, 0, 1]);
});

test('the blend is the part of a tick that is left over', () => {
  const pacer = new Pacer();
  pacer.advance(25);
  expect(pacer.blend).toBeCloseTo(0.5);
});
