import { computed } from '@preact/signals';
import type Phaser from 'phaser';
import { LAYOUT } from '../../director/layout.ts';
import type { RunDirector } from '../../director/run/director.ts';
import { paintBackdrop } from '../backdrop.ts';
import { StageScene, type StageServices } from '../scene.ts';
import { loadPoses, PosedShip } from '../tableau.ts';
import { stagingOf, type Role } from './staging.ts';
import { wreck } from './wreck.ts';

const CHART = 'chart';
const FADE_MS = 220;

/** What is behind a sector's map and its scenes. It fades from each to the next. */
export class VoyageScene extends StageScene {
  readonly #voyage: RunDirector;
  readonly #sector: string;
  #ships: PosedShip[] = [];
  /** What is on stage, or being loaded for it. */
  #roles: readonly Role[] = [];

  constructor(services: StageServices, voyage: RunDirector, sector: string) {
    super(services, sector);
    this.#voyage = voyage;
    this.#sector = sector;
  }

  protected async loadPictures(): Promise<void> {
    const { store, viewport } = this.services;
    store.put(CHART, await paintBackdrop(`${this.#sector}-map`, viewport));
  }

  protected build(): void {
    const { view } = this.#voyage;
    const isOnMap = computed(() => view.value.scene === null);
    const chart = this.add
      .image(LAYOUT.width / 2, LAYOUT.height / 2, CHART)
      .setScale(1 / this.services.viewport.zoom)
      .setAlpha(Number(isOnMap.peek()));
    this.own(isOnMap.subscribe((isShown) => this.#fade([chart], Number(isShown))));
    this.own(view.subscribe((latest) => void this.#stage(stagingOf(latest))));
    this.own(() => (this.#roles = []));
  }

  override update(): void {
    for (const ship of this.#ships) ship.float();
  }

  #fade(targets: Phaser.GameObjects.GameObject[], alpha: number): void {
    this.tweens.killTweensOf(targets);
    this.tweens.add({ targets, alpha, duration: FADE_MS });
    this.services.wake();
  }

  async #stage(roles: readonly Role[]): Promise<void> {
    if (JSON.stringify(roles) === JSON.stringify(this.#roles)) return;
    this.#roles = roles;
    // They go at once, since loading a ship at a new size replaces its texture.
    for (const ship of this.#ships.splice(0)) ship.destroy();
    await loadPoses(this.services, roles);
    if (roles !== this.#roles) return;
    this.#ships = roles.map((role) => this.#enter(role));
    this.#fade(this.#ships, 1);
  }

  #enter(role: Role): PosedShip {
    const ship = new PosedShip(this, role, role.tilt).setAlpha(0);
    if (role.state !== 'flying') ship.powerDown();
    if (role.state === 'cold' || role.state === 'burning') wreck(ship, this.services.store, role.state);
    return ship;
  }
}
