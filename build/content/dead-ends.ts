import { sum } from '../../shared/core/lists.ts';
import { STARTING_DRONES } from '../../shared/run/embark.ts';
import { ambushesOf, eventsIn } from '../../shared/run/map/travel.ts';
import type { EventChoice, RunEvent, Sector } from '../../shared/run/model/content.ts';
import type { Inventory } from './inventory.ts';
import { keysOf, outside } from './lists.ts';

function isAlwaysOpen({ needs, cost, outcomes }: EventChoice): boolean {
  return (
    !needs && !cost && outcomes.some(({ changes }) => changes.every(({ kind }) => kind !== 'loseModule'))
  );
}

function* inEvent({ key, choices }: RunEvent): Generator<string> {
  if (!choices.some(isAlwaysOpen)) yield `event "${key}" has no choice that is always open`;
  for (const { label, outcomes } of choices) {
    const total = sum(outcomes, ({ percent = 100 }) => percent);
    if (total !== 100) yield `event "${key}" has odds that add up to ${total} for "${label}"`;
  }
}

function* inSector(game: Inventory, sector: Sector): Generator<string> {
  const { key, battles, elites, bosses, derelicts } = sector;
  const events = eventsIn(game, sector);
  const draws = { battles, elites, bosses, derelicts, events, ambushes: ambushesOf(sector) };
  for (const [noun, { length }] of Object.entries(draws))
    if (length === 0) yield `sector "${key}" has no ${noun}`;
}

function* atLaunch({ achievements, rockets, finds }: Inventory): Generator<string> {
  const locked = achievements.map(({ unlocks }) => unlocks);
  const canLaunch =
    outside(keysOf(rockets.all), locked).length > 0 &&
    outside(finds.drones, locked).length >= STARTING_DRONES;
  if (!canLaunch) yield 'a new player has too little unlocked to start a run';
  for (const { key, drones } of rockets.all)
    if (new Set(drones).size !== STARTING_DRONES)
      yield `rocket "${key}" needs ${STARTING_DRONES} different drones`;
}

/** Where a run could be left with nothing to draw or to choose. */
export function deadEnds(game: Inventory): string[] {
  return [
    ...game.events.all.flatMap((event) => [...inEvent(event)]),
    ...game.sectors.flatMap((sector) => [...inSector(game, sector)]),
    ...atLaunch(game),
  ];
}
