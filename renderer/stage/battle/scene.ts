import { effect } from '@preact/signals';
import type { BattleView } from '../../../shared/battle/view/types.ts';
import type { Frame } from '../../../shared/battle/watched-battle.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';
import type { BattleDirector } from '../../director/battle/director.ts';
import { spotOf } from '../../director/battle/formation.ts';
import { Effects } from '../effects/effects.ts';
import { StageScene, type StageServices } from '../scene.ts';
import { shipTexture } from '../textures.ts';
import { perform } from './choreography.ts';
import { Combatant } from './combatant.ts';

/** The ships of a battle. It draws the view of the last event played, and animates each as it comes. */
export class BattleScene extends StageScene {
  readonly #director: BattleDirector;
  readonly #effects = new Effects(this);
  readonly #combatants = new Map<EntityId, Combatant>();

  constructor(services: StageServices, director: BattleDirector) {
    super(services, director.encounter.sky);
    this.#director = director;
  }

  protected loadPictures(): Promise<unknown> {
    return Promise.all(this.#director.live.peek().characters.map(({ key }) => this.#loadShip(key)));
  }

  protected build(): void {
    const { playback, speed } = this.#director;
    this.own(playback.admit({ show: (frame) => this.#show(frame), cut: () => this.#cut() }));
    this.own(effect(() => void (this.tweens.timeScale = Number.isFinite(speed.value) ? speed.value : 1)));
    this.own(effect(() => this.#loadNewcomers(this.#director.live.value)));
    this.#match(playback.view.peek());
  }

  override update(): void {
    for (const combatant of this.#combatants.values()) combatant.update(performance.now());
  }

  #loadShip(key: string): Promise<void> {
    return this.services.store.loadShip(key, this.services.viewport.zoom);
  }

  /** Loads the ships that are launched in mid-battle, which playback then takes a moment to get to. */
  #loadNewcomers({ characters }: BattleView): void {
    for (const { key } of characters.filter((ship) => !this.textures.exists(shipTexture(ship.key)))) {
      void this.#loadShip(key).then(
        () => this.sys.isActive() && this.#match(this.#director.playback.view.peek()),
      );
    }
  }

  #show({ event, view }: Frame): void {
    const find = (id: EntityId): Combatant | undefined => this.#combatants.get(id);
    // Before the view is matched, so that a ship is still there to blow up.
    const subject = 'who' in event ? find(event.who) : undefined;
    const master = view.characters.find(({ role }) => role === 'Master');
    const rocket = master && find(master.id);
    if (subject && 'who' in event) perform({ effects: this.#effects, subject, rocket, find }, event);
    this.#match(view);
    if (event.type === 'arrived') find(event.who)?.flyIn();
  }

  #cut(): void {
    this.#effects.clear();
    for (const combatant of this.#combatants.values()) combatant.settle();
    this.#match(this.#director.playback.view.peek());
  }

  #match(view: BattleView): void {
    const present = view.characters.filter(
      ({ key, place, isCrippled }) =>
        (place === 'field' || isCrippled) && this.textures.exists(shipTexture(key)),
    );
    for (const [id, combatant] of this.#combatants) {
      const character = present.find((one) => one.id === id);
      // An undo can bring a hulk back to life.
      const isRevived = combatant.isHulk && !character?.isCrippled;
      if (character && !isRevived && spotOf(character, view) === combatant.spot) continue;
      combatant.destroy();
      this.#combatants.delete(id);
    }
    for (const character of present) {
      const make = (): Combatant =>
        new Combatant(this, character, spotOf(character, view), this.#director.drift.of(character.id));
      const combatant = this.#combatants.getOrInsertComputed(character.id, make);
      if (!character.isCrippled) combatant.reflect(character);
      else if (!combatant.isHulk) combatant.cripple(this.services.store);
    }
    this.services.wake();
  }
}
