import type { BrowserContext } from '@playwright/test';

/** Reports all that normal play must never do. */
export function watchForProblems(
  context: BrowserContext,
  baseUrl: string,
  report: (problem: string) => void,
): void {
  context.on('console', (message) => {
    if (message.type() === 'error') report(`Console error: ${message.text()}`);
  });
  context.on('weberror', (event) => report(`Uncaught: ${event.error().stack || event.error().message}`));
  context.on('requestfailed', (request) => {
    report(`Failed request: ${request.url()} (${request.failure()?.errorText})`);
  });
  context.on('response', (response) => {
    if (response.status() >= 400) report(`Failed request: ${response.url()} (${response.status()})`);
  });
  context.on('request', (request) => {
    const isLocal = [baseUrl, 'data:', 'blob:'].some((prefix) => request.url().startsWith(prefix));
    if (!isLocal) report(`Request to another address: ${request.url()}`);
  });
}
