import type { JSX } from 'preact';

/** Seen only in a browser, whose tab outlives the host. */
export function ClosedScreen(): JSX.Element {
  return (
    <main class="screen closed">
      <h1>Engines off</h1>
      <p>Breachlight has quit. You can close this tab.</p>
    </main>
  );
}
