import { effect, signal } from '@preact/signals';
import Phaser from 'phaser';
import type { Game } from '../director/game.ts';
import { DECK_SKY } from '../director/skirmish.ts';
import { BattleScene } from './battle/scene.ts';
import { DeckPreviewScene } from './deck/preview.ts';
import { DeckScene } from './deck/scene.ts';
import { hasRealGpu } from './gpu.ts';
import { Pacer } from './pacer.ts';
import { runScene } from './run/scenes.ts';
import { SCENE_KEY, type StageScene, type StageServices } from './scene.ts';
import { TableauScene } from './tableau.ts';
import { launchTableau, musterTableau, TITLE_TABLEAU } from './tableaux.ts';
import { TextureStore } from './textures.ts';
import { measureViewport } from './viewport.ts';

const RESIZE_SETTLE_MS = 120;

function sceneFor(game: Game, services: StageServices): StageScene | undefined {
  const screen = game.screen.value;
  switch (screen.kind) {
    case 'closed':
      // The host is going, so nothing more can be loaded.
      return undefined;
    case 'title':
      return new TableauScene(services, TITLE_TABLEAU);
    case 'newRun':
      return new TableauScene(services, launchTableau(screen.draft.rocket.value, screen.draft.drones.value));
    case 'skirmish':
      return game.skirmish.tab.value === 'decks'
        ? new DeckPreviewScene(services, DECK_SKY, game.skirmish.decks.preview.value)
        : new TableauScene(services, musterTableau(game.skirmish.picked.value));
    case 'battle':
      return new BattleScene(services, screen.battle);
    case 'run':
      return runScene(services, screen.voyage);
    case 'deck':
    case 'ship':
      return new DeckScene(services, screen.deck);
  }
}

function followGame(phaser: Phaser.Game, game: Game): void {
  const store = new TextureStore(phaser.textures);
  const viewport = signal(measureViewport());
  let current: StageScene | undefined;
  const pacer = new Pacer(phaser, () => current?.isBusy ?? false);

  let settling: number | undefined;
  addEventListener('resize', () => {
    clearTimeout(settling);
    settling = window.setTimeout(() => (viewport.value = measureViewport()), RESIZE_SETTLE_MS);
  });

  let latest: StageScene | undefined;
  let changing = Promise.resolve();
  effect(() => {
    const size = viewport.value;
    const scene = sceneFor(game, { store, viewport: size, wake: () => pacer.wake() });
    latest = scene;
    // One at a time, since a scene's textures replace those of the one before.
    changing = changing.then(async () => {
      if (!scene || scene !== latest) return;
      // Paused, the canvas keeps its last picture until the next is ready.
      phaser.pause();
      if (current) phaser.scene.remove(SCENE_KEY);
      current = undefined;
      await scene.prepare();
      phaser.scale.resize(size.width, size.height);
      phaser.scene.add(SCENE_KEY, scene, true);
      current = scene;
      phaser.resume();
      pacer.wake();
    });
  });
}

/** Draws the world behind the HUD. It takes no input: every target has a real button over it. */
export function startStage(parent: HTMLElement, game: Game): Phaser.Game {
  const { width, height } = measureViewport();
  return new Phaser.Game({
    type: hasRealGpu() ? Phaser.WEBGL : Phaser.CANVAS,
    parent,
    width,
    height,
    backgroundColor: '#05060f',
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    scale: { mode: Phaser.Scale.NONE },
    callbacks: { postBoot: (phaser) => followGame(phaser, game) },
  });
}
