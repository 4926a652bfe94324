import { expect, test } from 'vitest';
import { DeckCamera } from './camera.ts';

function settled(camera: DeckCamera) {
  while (camera.isMoving) camera.advance(16);
  return camera;
}

const overLargeDeck = () => new DeckCamera({ width: 100, height: 60 }, { x: 50, y: 30, pitch: 40 });

test('zooming keeps what is under the pointer there', () => {
  const camera = overLargeDeck();
  const pointer = { x: 300, y: -120 };
  const before = camera.placeAt(pointer);
  camera.zoom(1.5, pointer);
  expect(settled(camera).placeAt(pointer)).toEqual({
    x: expect.closeTo(before.x),
    y: expect.closeTo(before.y),
  });
});

test('the deck cannot be panned out of the window', () => {
  const camera = overLargeDeck();
  camera.pan({ x: -1e6, y: 1e6 });
  expect(camera.shows({ x: 0, y: 59 })).toBe(true);
});

test('it follows the squad until the player pans', () => {
  const camera = overLargeDeck();
  camera.follow({ x: 90, y: 50 });
  expect(settled(camera).shows({ x: 90, y: 50 })).toBe(true);
  camera.pan({ x: -1, y: 0 });
  camera.follow({ x: 5, y: 5 });
  expect(settled(camera).shows({ x: 5, y: 5 })).toBe(false);
});
