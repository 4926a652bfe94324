import { effect } from '@preact/signals';
import { middleOf, TILE } from '../../art/deck/metrics.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import { figuresFor } from '../../director/deck/looks.ts';
import { StageScene, type StageServices } from '../scene.ts';
import { Cast } from './cast.ts';
import { Fog } from './fog.ts';
import { Furniture } from './furniture.ts';
import { Hazards } from './hazards.ts';
import { addHull } from './hull.ts';
import { Markings } from './markings.ts';
import { DeckPictures } from './pictures.ts';
import { Spectacle } from './spectacle.ts';

/** What a frame counts for when the stage was idling before it. */
const FIRST_FRAME_MS = 1000 / 60;

/** A deck fight. Its frames are what move the director on, so a fight that is not drawn stands still. */
export class DeckScene extends StageScene {
  readonly #director: DeckDirector;
  readonly #pictures: DeckPictures;
  #layers: { cast: Cast; fog: Fog; hazards: Hazards; markings: Markings } | undefined;
  #lastBusyFrame: number | undefined;

  constructor(services: StageServices, director: DeckDirector) {
    super(services, director.sky);
    this.#director = director;
    const zoom = (services.viewport.zoom * director.camera.goal.peek().pitch) / TILE;
    this.#pictures = new DeckPictures(this, services.store, zoom);
  }

  override get isBusy(): boolean {
    const { isRunning, camera } = this.#director;
    const isSettling = this.#layers?.fog.isFading || (this.tweens.timeScale > 0 && super.isBusy);
    return isRunning || camera.isMoving || isSettling;
  }

  protected loadPictures(): Promise<void> {
    const { content, view } = this.#director;
    return this.#pictures.load(figuresFor(content, view.peek().units));
  }

  protected build(): void {
    const director = this.#director;
    const pictures = this.#pictures;
    const { vessel, camera, attention } = director;
    addHull(this, vessel, pictures);
    const furniture = new Furniture(pictures, vessel.plan);
    const cast = new Cast(this, pictures, director);
    const spectacle = new Spectacle(this, { plan: vessel.plan, camera, cast, pictures });
    this.#layers = {
      cast,
      fog: new Fog(this, vessel.plan),
      hazards: new Hazards(this, pictures, vessel.plan),
      markings: new Markings(this, director),
    };

    this.own(effect(() => furniture.reflect(director.view.value)));
    this.own(effect(() => furniture.cull(camera)));
    this.own(
      director.listen((event, view) => {
        if (event.type === 'died') cast.fell(event.unit);
        else spectacle.show(event, view);
      }),
    );
    const { selected, target, aiming } = attention;
    for (const cause of [
      director.view,
      director.isPaused,
      camera.goal,
      camera.drift,
      selected,
      target,
      aiming,
    ]) {
      this.own(cause.subscribe(this.services.wake));
    }
  }

  override update(now: number): void {
    if (!this.#layers) return;
    const { cast, fog, hazards, markings } = this.#layers;
    const director = this.#director;
    const elapsed =
      this.#lastBusyFrame === undefined ? FIRST_FRAME_MS : Math.max(0, now - this.#lastBusyFrame);
    director.advance(elapsed);

    const moment = director.moment.value;
    const speed = director.isFast.value ? 2 : 1;
    // A shot hangs in the air during a pause, and fades once the fight is over.
    this.tweens.timeScale = director.isRunning ? speed : Number(moment.view.outcome !== null);
    const { x, y, pitch } = director.camera.framing.value;
    this.look(middleOf({ x, y }), pitch / TILE);
    fog.draw(moment.view, elapsed);
    hazards.draw(moment, director.camera);
    markings.draw(moment);
    cast.draw(moment, (elapsed * this.tweens.timeScale) / 1000);
    this.#lastBusyFrame = this.isBusy || moment.view.outcome ? now : undefined;
  }
}
