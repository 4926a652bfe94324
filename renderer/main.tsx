import { render } from 'preact';
import { BATTLE_CONTENT, STARTING_FLEET } from '../shared/content/battle/content.ts';
import { ENCOUNTERS } from '../shared/content/battle/encounters.ts';
import { DECK_CONTENT } from '../shared/content/deck/content.ts';
import { drawSkirmish } from '../shared/content/deck/encounters.ts';
import { ACHIEVEMENTS } from '../shared/content/run/achievements.ts';
import { RUN_CONTENT } from '../shared/content/run/content.ts';
import { Game } from './director/game.ts';
import { connectToHost } from './host/connect.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { App } from './ui/app.tsx';

function mountPoint(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

const game = await Game.open(connectToHost(), {
  run: RUN_CONTENT,
  achievements: ACHIEVEMENTS,
  skirmish: {
    battle: BATTLE_CONTENT,
    encounters: ENCOUNTERS,
    fleet: STARTING_FLEET,
    deck: DECK_CONTENT,
    drawFight: drawSkirmish,
  },
});
listenToKeyboard();
render(<App game={game} />, mountPoint('ui'));

// Phaser is most of the bundle, so the menu is up before it loads.
const { startStage } = await import('./stage/stage.ts');
startStage(mountPoint('stage'), game);

const { startSound } = await import('./audio/sound.ts');
void startSound(game);
