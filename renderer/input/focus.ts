export type Direction = readonly [x: number, y: number];

/** A step to the side costs this many times a step ahead, so that focus keeps to rows and columns. */
const SIDEWAYS_COST = 3;

/** The part of the page that has the player's attention: the latest dialog or popup, or else all of it. */
function activeScope(): ParentNode {
  const latest = (selector: string): Element | undefined => [...document.querySelectorAll(selector)].at(-1);
  return latest('dialog[open]') ?? latest('[data-focus-scope]') ?? document;
}

function controlsIn(scope: ParentNode): HTMLElement[] {
  const controls = scope.querySelectorAll<HTMLElement>('button, input, [tabindex]');
  return [...controls].filter(
    (control) => control.tabIndex >= 0 && !control.matches(':disabled') && control.checkVisibility(),
  );
}

function centreOf(element: Element): Direction {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export function moveFocus([dx, dy]: Direction): void {
  const controls = controlsIn(activeScope());
  const current = controls.find((control) => control === document.activeElement);
  if (!current) return controls[0]?.focus();
  const [fromX, fromY] = centreOf(current);
  const options = controls.flatMap((control) => {
    const [x, y] = centreOf(control);
    const ahead = (x - fromX) * dx + (y - fromY) * dy;
    const sideways = Math.abs((x - fromX) * dy) + Math.abs((y - fromY) * dx);
    return ahead > 1 ? [{ control, cost: ahead + SIDEWAYS_COST * sideways }] : [];
  });
  options.sort((a, b) => a.cost - b.cost)[0]?.control.focus();
}

/** Presses the control that shows this number, if there is one. */
export function pressNumbered(number: number, shiftKey: boolean): void {
  const control = activeScope().querySelector(`[aria-keyshortcuts="${number}"]`);
  control?.dispatchEvent(new MouseEvent('click', { bubbles: true, shiftKey }));
}
