import type Phaser from 'phaser';
import { addLight } from '../effects/light.ts';
import type { Ship } from '../ship.ts';
import { paint, type TextureStore } from '../textures.ts';

const WRECK = 'wreck';
const GLOOM = { cold: '#0a1230a8', burning: '#0c061460' } as const;

// Places and sizes are shares of the hull, from its middle.
const BREACHES = [
  { x: -0.24, y: 0.04, size: 0.2 },
  { x: 0.2, y: 0.16, size: 0.15 },
  { x: 0.02, y: -0.1, size: 0.11 },
] as const;

const DEBRIS = [
  { x: -0.5, y: -0.42, size: 0.04 },
  { x: -0.38, y: -0.54, size: 0.025 },
  { x: 0.3, y: -0.52, size: 0.045 },
  { x: 0.56, y: -0.26, size: 0.03 },
  { x: 0.16, y: 0.6, size: 0.035 },
  { x: -0.3, y: 0.56, size: 0.05 },
  { x: -0.14, y: 0.7, size: 0.025 },
] as const;
const KINDS_OF_DEBRIS = 3;

export type Ruin = keyof typeof GLOOM;

/** The Canvas renderer cannot tint, so the hull is painted over. */
function darken({ hull, picture }: Ship, store: TextureStore, ruin: Ruin): void {
  const source = hull.texture.getSourceImage();
  if (!(source instanceof HTMLCanvasElement)) return;
  const { width, height } = source;
  const darkened = paint(width, height, (context) => {
    context.drawImage(source, 0, 0);
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = GLOOM[ruin];
    context.fillRect(0, 0, width, height);
  });
  store.put(WRECK, darkened);
  hull.setTexture(WRECK).setDisplaySize(picture.width, picture.height);
}

/** Makes a ship look beaten: dark, among its own debris, and perhaps still on fire. Only one can be on stage. */
export function wreck(ship: Ship, store: TextureStore, ruin: Ruin): void {
  const { scene } = ship;
  const { width, height } = ship.picture.hull;
  const sprite = (key: string, x: number, y: number, size: number): Phaser.GameObjects.Image => {
    const image = scene.add.image(x * width, y * height, key);
    return image.setScale((size * width) / image.width).setRotation(x * 20);
  };
  darken(ship, store, ruin);
  ship.add(DEBRIS.map(({ x, y, size }, index) => sprite(`debris-${index % KINDS_OF_DEBRIS}`, x, y, size)));
  if (ruin === 'cold') return;
  for (const { x, y, size } of BREACHES) {
    const at = { x: x * width, y: y * height };
    ship.add([
      ...[3, 2, 1].map((step) =>
        sprite('smoke', x - size * step * 0.2, y - size * step * 0.6, size * (1 + step * 0.4)),
      ),
      sprite('fireball', x, y, size),
      addLight(scene, { shape: 'glow', colour: 'plasma', at, width: size * width * 4 }),
      addLight(scene, { shape: 'glow', colour: 'kinetic', at, width: size * width * 1.4 }),
    ]);
  }
}
