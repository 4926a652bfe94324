import type { RunEvent } from '../../../run/model/content.ts';
import { ANYWHERE } from './anywhere.ts';
import { CINDER } from './cinder.ts';
import { EMBER } from './ember.ts';
import { VERDIGRIS } from './verdigris.ts';

function onlyIn(sector: string, events: readonly RunEvent[]): RunEvent[] {
  return events.map((event) => ({ ...event, sectors: [sector] }));
}

/**
 * A find for which there is no room is paid in scrap, and an injury falls on any officer, so an
 * outcome's story names only whoever its choice needs.
 */
export const EVENTS: readonly RunEvent[] = [
  ...ANYWHERE,
  ...onlyIn('verdigris', VERDIGRIS),
  ...onlyIn('ember', EMBER),
  ...onlyIn('cinder', CINDER),
];
