import type { JSX } from 'preact';
import type { Preferences } from '../../director/preferences.ts';
import { Button } from '../kit/buttons.tsx';
import { Choice } from '../kit/choice.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Slider } from '../kit/slider.tsx';
import './settings.css';

const SPEEDS = [
  ['normal', 'Normal'],
  ['fast', 'Fast'],
  ['instant', 'Instant'],
] as const;

const WINDOW_MODES = [
  [false, 'Window'],
  [true, 'Full screen'],
] as const;

const VOLUMES = [
  ['masterVolume', 'Master volume'],
  ['musicVolume', 'Music'],
  ['effectsVolume', 'Effects'],
] as const;

export function SettingsDialog({
  preferences,
  onClose,
}: {
  preferences: Preferences;
  onClose: () => void;
}): JSX.Element {
  const settings = preferences.settings.value;
  return (
    <Dialog label="Settings" class="settings" onBack={onClose}>
      <h1>Settings</h1>
      <div class="setting row">
        <h2>Animation</h2>
        <Choice
          label="Animation"
          options={SPEEDS}
          value={settings.animation}
          onChange={(animation) => preferences.change({ animation })}
        />
      </div>
      <div class="setting row">
        <h2>Display</h2>
        <Choice
          label="Display"
          options={WINDOW_MODES}
          value={settings.fullscreen}
          onChange={(fullscreen) => preferences.change({ fullscreen })}
        />
      </div>
      {VOLUMES.map(([key, label]) => (
        <div key={key} class="setting row">
          <h2>{label}</h2>
          <Slider
            label={label}
            percent={settings[key]}
            onChange={(percent) => preferences.change({ [key]: percent })}
          />
        </div>
      ))}
      <footer class="row">
        <Button label="Close" shortcut="back" onPress={onClose} isDefault />
      </footer>
    </Dialog>
  );
}
