import { itemAt } from '../../../shared/core/lists.ts';
import type { DeckEvent } from '../../../shared/deck/model/events.ts';
import type { DeckOutcome, MissionKey, RoomHazard } from '../../../shared/deck/model/keys.ts';
import { TICKS_PER_SECOND } from '../../../shared/deck/model/time.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import type { IconName } from '../../art/icons.ts';

interface MissionWords {
  readonly kind: string;
  readonly icon: IconName;
  /** How it is won. */
  readonly brief: string;
}

const MELEE: MissionWords = {
  kind: 'Melee',
  icon: 'auto',
  brief: 'The officers fight by themselves, against an equal number.',
};

export const MISSION_WORDS: Readonly<Record<MissionKey, MissionWords>> = {
  clear: { kind: 'Boarding', icon: 'clear', brief: 'Beat the crew in the marked rooms, then leave.' },
  loot: { kind: 'Boarding', icon: 'loot', brief: 'Loot every marked chest, then leave by the pod.' },
  sabotage: {
    kind: 'Boarding',
    icon: 'sabotage',
    brief: 'Mine the reactor, and reach the pod before it blows.',
  },
  rescue: {
    kind: 'Boarding',
    icon: 'rescue',
    brief: 'Open the marked cell, and walk the captive to the pod.',
  },
  defend: {
    kind: 'Defence',
    icon: 'defend',
    brief: 'Stop the raiders before they wreck the marked station.',
  },
  melee: MELEE,
  loadTest: MELEE,
  peace: { kind: 'Off watch', icon: 'sleep', brief: 'The officers work, eat and sleep.' },
};

export const OUTCOME_NAMES: Readonly<Record<DeckOutcome, string>> = {
  victory: 'Victory',
  defeat: 'Defeat',
  withdrew: 'Withdrawn',
};

export const HAZARD_NAMES: Readonly<Record<RoomHazard, string>> = { hot: 'Radiation', vented: 'No air' };

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function wholeSeconds(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND);
}

export function clockTime(ticks: number): string {
  const seconds = wholeSeconds(ticks);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Rooms of one kind are numbered, so that each has a name of its own. */
export function roomName({ rooms }: DeckPlan, index: number): string {
  const room = itemAt(rooms, index);
  const alike = rooms.filter(({ kind }) => kind === room.kind);
  return capitalised(room.kind) + (alike.length > 1 ? ` ${alike.indexOf(room) + 1}` : '');
}

/** The line for an event that the player must not miss. */
export function announce(event: DeckEvent, { squad }: DeckView): string | undefined {
  const who = 'unit' in event ? squad.find(({ unit }) => unit.id === event.unit)?.unit.name : undefined;
  switch (event.type) {
    case 'revived':
      return who && `${who} is back up.`;
    case 'orderDropped':
      return who && `${who}: ${event.reason}`;
    case 'reinforcements':
      return `Reinforcements: ${event.count} more are aboard.`;
    case 'stationWrecked':
      return `The ${event.station} is wrecked.`;
    case 'prizeTaken':
      return 'The prize is yours, if you get it home.';
    default:
      return undefined;
  }
}
