import type { Locator, Page } from '@playwright/test';

// The probes are text, since they run in the page and this project is checked without the DOM's types.

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** The frames that the page is given each second, over a stretch of time. */
export function frameRate(page: Page, ms: number): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    let frames = 0;
    requestAnimationFrame(function count() {
      frames++;
      if (performance.now() - start < ${ms}) requestAnimationFrame(count);
      else resolve((1000 * frames) / (performance.now() - start));
    });
  })`);
}

interface Pressable {
  click(): void;
  focus(): void;
  getBoundingClientRect(): unknown;
}

/** From a press until the page has been updated and laid out. Under a frame's time, it shows on the next. */
export function responseTime(control: Locator, press: 'click' | 'focus' = 'click'): Promise<number> {
  return control.evaluate(async (element: Pressable, method) => {
    const start = performance.now();
    element[method]();
    // Rendering and placing popups are done in microtasks.
    for (let turn = 0; turn < 200; turn++) await Promise.resolve();
    element.getBoundingClientRect();
    return performance.now() - start;
  }, press);
}

/** The share of one core that the page's main thread uses over a stretch of time. */
export async function busyShare(page: Page, ms: number): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const busyMs = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  const before = await busyMs();
  await page.waitForTimeout(ms);
  return ((await busyMs()) - before) / ms;
}
