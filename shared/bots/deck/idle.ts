import type { DeckPolicy } from './player.ts';

/** Leaves the fight to the officers' own AI. */
export const idlePolicy: DeckPolicy = () => ({
  glance: Infinity,
  act: ({ send }) => void send({ type: 'autopilot', on: true }),
});
