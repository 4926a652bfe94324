import type { Rect } from '../../../shared/core/geometry.ts';
import { outlineOf } from '../../art/deck/outline.ts';
import type { DeckPreview } from '../../director/deck/picker.ts';
import { LAYOUT } from '../../director/layout.ts';
import { StageScene, type StageServices } from '../scene.ts';
import { Figure, RINGS } from './figure.ts';
import { Furniture } from './furniture.ts';
import { addHull } from './hull.ts';
import { DeckPictures } from './pictures.ts';
import { groundAt } from './space.ts';

/** The part of the layout that the skirmish screen leaves clear. */
const BERTH: Rect = { x: 420, y: 20, width: 850, height: 470 };

/** A whole ship and those in sight aboard it, standing still behind a menu. */
export class DeckPreviewScene extends StageScene {
  readonly #preview: DeckPreview;
  readonly #bounds: Rect;
  readonly #scale: number;
  readonly #pictures: DeckPictures;

  constructor(services: StageServices, sky: string, preview: DeckPreview) {
    super(services, sky);
    this.#preview = preview;
    this.#bounds = outlineOf(preview.vessel.plan).bounds;
    this.#scale = Math.min(BERTH.width / this.#bounds.width, BERTH.height / this.#bounds.height);
    this.#pictures = new DeckPictures(this, services.store, services.viewport.zoom * this.#scale);
  }

  protected loadPictures(): Promise<void> {
    return this.#pictures.load(this.#preview.aboard.map(({ figure }) => figure));
  }

  protected build(): void {
    const { vessel, aboard } = this.#preview;
    const { x, y, width, height } = this.#bounds;
    addHull(this, vessel, this.#pictures);
    new Furniture(this.#pictures, vessel.plan);
    for (const { unit, figure: key } of aboard) {
      const figure = new Figure(this, this.#pictures, key);
      const aim = unit.side === 'friend' ? 0 : Math.PI;
      figure.draw(
        groundAt(unit),
        { pose: 'idle', seconds: 0, aim, weapon: unit.weapon ?? undefined },
        RINGS[unit.side],
      );
    }
    const aside = {
      x: (BERTH.x + (BERTH.width - LAYOUT.width) / 2) / this.#scale,
      y: (BERTH.y + (BERTH.height - LAYOUT.height) / 2) / this.#scale,
    };
    this.look({ x: x + width / 2 - aside.x, y: y + height / 2 - aside.y }, this.#scale);
  }
}
