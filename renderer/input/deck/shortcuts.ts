import { SKILL_SHORTCUTS } from '../bindings.ts';
import type { ShortcutHandlers } from '../keyboard.ts';
import type { DeckControls } from './controls.ts';

export const ZOOM_STEP = 1.3;

function orderShortcuts(controls: DeckControls): ShortcutHandlers {
  const skills = SKILL_SHORTCUTS.map((shortcut, index): [string, () => void] => [
    shortcut,
    () => {
      const officer = controls.director.view.value.squad[index];
      if (officer) controls.useSkill(officer);
    },
  ]);
  return {
    ...Object.fromEntries(skills),
    selectAll: () => controls.selectAll(),
    hold: () => controls.toggle('hold'),
    standGround: () => controls.toggle('standGround'),
    holdFire: () => controls.toggle('holdFire'),
    stop: () => controls.stop(),
    autopilot: () => controls.toggleAutopilot(),
  };
}

export function deckShortcuts(controls: DeckControls): ShortcutHandlers {
  const { director } = controls;
  return {
    ...(director.isCommanded && orderShortcuts(controls)),
    pause: () => director.togglePause(),
    fast: () => director.toggleSpeed(),
    zoomIn: () => director.camera.zoom(ZOOM_STEP),
    zoomOut: () => director.camera.zoom(1 / ZOOM_STEP),
  };
}
