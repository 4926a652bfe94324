import type Phaser from 'phaser';
import { middleOf } from '../../art/deck/metrics.ts';
import { paintDeck } from '../../art/deck/paint.ts';
import type { Vessel } from '../../director/deck/looks.ts';
import { addLight } from '../effects/light.ts';
import type { DeckPictures } from './pictures.ts';
import { DEPTH } from './space.ts';

const HULL = 'hull';

/** Adds all of a ship that never changes. */
export function addHull(scene: Phaser.Scene, { plan, livery, pod }: Vessel, pictures: DeckPictures): void {
  const { store } = pictures;
  const { canvas, bounds, jets } = paintDeck(pictures.tiles, plan, livery, pictures.density);
  store.put(HULL, canvas);
  scene.events.once('destroy', () => store.drop(HULL));
  scene.add
    .image(bounds.x, bounds.y, HULL)
    .setOrigin(0)
    .setDisplaySize(bounds.width, bounds.height)
    .setDepth(DEPTH.hull);

  const colour = livery === 'rocket' ? 'engine' : 'enemy';
  for (const { size, x, y } of livery === 'derelict' ? [] : jets) {
    addLight(scene, { shape: 'flame', colour, at: { x: x + 4, y }, width: size * 3, height: size * 1.3 })
      .setOrigin(1, 0.5)
      .setDepth(DEPTH.plumes);
  }

  if (pod) {
    const { breach } = plan;
    const side = breach.y < breach.inside.y ? 'top' : 'bottom';
    const at = middleOf(breach);
    pictures.addProp(`pod-${pod}-${side}`, at, DEPTH.markings);
    addLight(scene, { shape: 'glow', colour: 'plasma', at, width: 190 }).setDepth(DEPTH.markings);
  }
}
