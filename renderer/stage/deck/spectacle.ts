import type Phaser from 'phaser';
import { props } from 'virtual:art';
import type { Point } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { DeckEvent } from '../../../shared/deck/model/events.ts';
import type { BlastStyle } from '../../../shared/deck/model/keys.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';
import { numberedFrames } from '../../art/deck/frames.ts';
import { middleOf, TILE } from '../../art/deck/metrics.ts';
import type { PaletteColour } from '../../art/palette.ts';
import type { DeckCamera } from '../../director/deck/camera.ts';
import { isFogged } from '../../director/deck/witness.ts';
import { Effects } from '../effects/effects.ts';
import { BEAMS } from './beams.ts';
import type { Cast } from './cast.ts';
import type { DeckPictures } from './pictures.ts';
import { DEPTH, groundAt } from './space.ts';

/** With more sprites than these alive, a shot is a bare line, and then nothing at all. */
const SPRITES = { lavish: 90, most: 220 } as const;
const SCORCHES = numberedFrames(props, 'scorch');
const SCORCHES_KEPT = 30;
const CHEST_HEIGHT = 24;

interface SpectacleParts {
  readonly plan: DeckPlan;
  readonly camera: DeckCamera;
  readonly cast: Cast;
  readonly pictures: DeckPictures;
}

/** Shows a deck's events as light, fire and sparks. */
export class Spectacle {
  readonly #effects: Effects;
  readonly #parts: SpectacleParts;
  readonly #scorches: Phaser.GameObjects.Image[] = [];

  constructor(scene: Phaser.Scene, parts: SpectacleParts) {
    this.#effects = new Effects(scene);
    this.#parts = parts;
  }

  show(event: DeckEvent, view: DeckView): void {
    const effects = this.#effects;
    const { camera } = this.#parts;
    if (effects.count > SPRITES.most || ('at' in event && !camera.shows(event.at, 2))) return;
    switch (event.type) {
      case 'beam':
        if (camera.shows(event.from) || camera.shows(event.to)) this.#beam(event, view);
        break;
      case 'blast':
        this.#blast(event.style, middleOf(event.at), event.radius * TILE);
        break;
      case 'scroller':
        if (event.style === 'blocked') this.#bubble(event.target);
        break;
      case 'ported':
        for (const end of [event.from, event.to]) {
          if (!isFogged(this.#parts.plan, view, end)) this.#flourish('quantum', groundAt(end));
        }
        break;
      case 'skill':
        this.#flourish('selection', groundAt(event.at));
        break;
      case 'jobDone':
        if (view.squad.some(({ unit }) => unit.id === event.unit))
          effects.sparks('kinetic', middleOf(event.at), 6, 40);
        break;
      case 'reinforcements':
        this.#flourish('enemy', groundAt(event.at));
        break;
      case 'downed':
      case 'revived': {
        const figure = this.#parts.cast.find(event.unit);
        if (figure) this.#flourish(event.type === 'downed' ? 'enemy' : 'ally', figure.feet);
        break;
      }
      case 'stationWrecked': {
        const station = view.stations.find(({ key }) => key === event.station);
        if (station) this.#blast('grenade', middleOf(station), 2 * TILE);
        break;
      }
      default:
    }
  }

  #beam({ source, style, ...ends }: Extract<DeckEvent, { type: 'beam' }>, { units }: DeckView): void {
    const shooter = units.find(({ id }) => id === source);
    const colour = shooter?.side === 'friend' ? 'selection' : 'enemy';
    const offset = groundAt(ends.from);
    // The weapon's offset is for a level arm, so the shot leaves from where the arm has swung it to.
    const muzzle = this.#parts.cast.find(source)?.muzzle;
    const isFromWeapon = muzzle && Math.hypot(muzzle.x - offset.x, muzzle.y - offset.y) < TILE;
    const [from, to] = [isFromWeapon ? muzzle : offset, groundAt(ends.to)];
    if (this.#effects.count > SPRITES.lavish)
      this.#effects.line({ shape: 'beam', colour }, from, to, 12, { ms: 160 });
    else BEAMS[style](this.#effects, { from, to, colour, weapon: shooter?.weapon ?? null });
  }

  #blast(style: BlastStyle, at: Point, radius: number): void {
    const effects = this.#effects;
    if (style === 'swing' || effects.count > SPRITES.lavish) {
      effects.shockwave(style === 'swing' ? 'white' : 'plasma', at, radius * 2.6, { ms: 300 });
      effects.sparks('kinetic', at, 5, radius);
      return;
    }
    effects.explode(at, radius * 1.1);
    const scorch = itemAt(SCORCHES, Math.floor(Math.random() * SCORCHES.length));
    this.#scorches.push(this.#parts.pictures.addProp(scorch, at, DEPTH.stains));
    if (this.#scorches.length > SCORCHES_KEPT) this.#scorches.shift()?.destroy();
  }

  #bubble(unit: EntityId): void {
    const feet = this.#parts.cast.find(unit)?.feet;
    if (!feet || this.#effects.count > SPRITES.lavish) return;
    const at = { x: feet.x, y: feet.y - CHEST_HEIGHT };
    this.#effects.flash({ shape: 'bubble', colour: 'selection', at, width: 62 }, { ms: 300 }, 1.15);
  }

  #flourish(colour: PaletteColour, feet: Point): void {
    const at = { x: feet.x, y: feet.y - CHEST_HEIGHT };
    this.#effects.shockwave(colour, at, 150, { ms: 500 });
    this.#effects.bloom(colour, at, 190, { ms: 450 });
    this.#effects.sparks(colour, at, 7, 60);
  }
}
