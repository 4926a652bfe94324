import type { Point } from '../../../shared/core/geometry.ts';
import { sum } from '../../../shared/core/lists.ts';
import type { DeckCamera } from '../../director/deck/camera.ts';
import { PAN_KEYS } from '../bindings.ts';
import { measureWindow, offsetOf } from './window.ts';

/** Layout pixels a second. */
const PAN_SPEED = 900;
/** The pointer pans within this many layout pixels of the window's edge. */
const EDGE = 6;
const STILL: Point = { x: 0, y: 0 };

/** Pans the camera by held keys and by the window's edges, and keeps it told of the window's size. */
export function steerCamera(camera: DeckCamera): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const held = new Set<string>();
  let edge = STILL;

  function steer(): void {
    const keys = [...held].map((code) => PAN_KEYS[code] ?? [0, 0]);
    const speed = document.querySelector('dialog[open]') ? 0 : PAN_SPEED;
    const x = speed * Math.sign(edge.x + sum(keys, ([across]) => across));
    const y = speed * Math.sign(edge.y + sum(keys, ([, down]) => down));
    if (x !== camera.drift.value.x || y !== camera.drift.value.y) camera.drift.value = { x, y };
  }

  function onKey({ type, code, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (type === 'keydown' && code in PAN_KEYS && !(ctrlKey || metaKey || altKey)) held.add(code);
    else held.delete(code);
    steer();
  }

  function onPointer(event: PointerEvent): void {
    const { x, y } = offsetOf(event);
    const { width, height } = camera.window;
    const past = (offset: number, size: number): number =>
      Math.abs(offset) > size / 2 - EDGE ? Math.sign(offset) : 0;
    edge =
      event.type === 'pointermove' && event.buttons === 0 ? { x: past(x, width), y: past(y, height) } : STILL;
    steer();
  }

  function letGo(): void {
    held.clear();
    edge = STILL;
    steer();
  }

  camera.window = measureWindow();
  addEventListener('resize', () => (camera.window = measureWindow()), { signal });
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', onKey, { signal });
  addEventListener('pointermove', onPointer, { signal });
  document.documentElement.addEventListener('pointerleave', onPointer, { signal });
  addEventListener('blur', letGo, { signal });
  return () => listening.abort();
}
