import { BINDINGS } from '../../input/bindings.ts';
import type { EffectName } from '../effects/index.ts';
import type { Speaker } from './cue.ts';

const CONTROL = 'button, input, [role="button"], [role="menuitem"]';
const REFUSING = ':disabled, [aria-disabled="true"]';
const GOING_BACK = `[aria-keyshortcuts="${BINDINGS.back.label}"]`;
/** Focus that moves this soon after a press was moved by the press, which has its own sound. */
const SETTLING_MS = 150;

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function answerOf(control: Element): EffectName {
  if (control.matches(REFUSING)) return 'refusal';
  return control.matches(GOING_BACK) ? 'back' : 'press';
}

/** A key sounds like the control that shows it. */
function answerTo(code: string): EffectName | undefined {
  const label = Object.values(BINDINGS).find((binding) => binding.code === code)?.label;
  if (label === BINDINGS.back.label) return 'back';
  // That one clicks whatever has the focus, and the click is heard.
  if (label === BINDINGS.confirm.label) return undefined;
  const scope = document.querySelector('dialog[open]') ?? document;
  const control = label && scope.querySelector(`[aria-keyshortcuts="${label}"]`);
  return control ? answerOf(control) : undefined;
}

/** Gives every control its sounds by listening to the whole page, so that no screen has to. */
export function soundControls(speaker: Speaker): void {
  let noticed: Element | null = null;
  let pressedAt = -Infinity;
  const press = (effect: EffectName | undefined, { timeStamp }: Event): void => {
    pressedAt = timeStamp;
    if (effect) speaker.play([{ effect }]);
  };
  const notice = ({ target, timeStamp }: Event): void => {
    const control = controlAt(target);
    const isNew = control && control !== noticed && timeStamp - pressedAt > SETTLING_MS;
    if (isNew && !control.matches(':disabled')) speaker.play([{ effect: 'hover' }]);
    noticed = control;
  };
  // Capturing, so as to see each control before it has answered.
  const on = <Type extends keyof DocumentEventMap>(
    type: Type,
    listener: (event: DocumentEventMap[Type]) => void,
  ): void => document.addEventListener(type, listener, { capture: true });

  on('pointerover', notice);
  on('focusin', notice);
  on('click', (event) => {
    const control = controlAt(event.target);
    if (control && !(control instanceof HTMLInputElement)) press(answerOf(control), event);
  });
  // A disabled button gets no click.
  on('pointerdown', (event) => controlAt(event.target)?.matches(':disabled') && press('refusal', event));
  on('input', (event) => controlAt(event.target)?.matches('[type="range"]') && press('notch', event));
  on('keydown', (event) => {
    const isTyping = controlAt(event.target)?.matches('[type="text"]') && event.code !== BINDINGS.back.code;
    const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping);
    const effect = isPlain && answerTo(event.code);
    if (effect) press(effect, event);
  });
}
