import { QUANTUM_EFFECTS } from '../combat/quantum.ts';
import { REACTIONS } from '../combat/reactions.ts';
import { ELEMENTS } from '../model/elements.ts';
import type { BattleEvent, CharacterEvent } from '../model/events.ts';
import type { Outcome, ReactionKey } from '../model/keys.ts';
import { STATUSES } from '../statuses/catalogue.ts';
import { characterIn } from './project.ts';
import type { BattleView } from './types.ts';

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  victory: 'Victory',
  defeat: 'Defeat',
  fled: 'Escaped',
  failed: 'Objective lost',
};

export function reactionName(key: ReactionKey): string {
  return REACTIONS.find((reaction) => reaction.key === key)?.name ?? key;
}

function narrateDamage(event: Extract<BattleEvent, { type: 'damaged' }>, view: BattleView): string {
  const { name } = characterIn(view, event.who);
  const amount = event.absorbed > 0 ? `${event.amount} (${event.absorbed} to its shield)` : `${event.amount}`;
  if (event.cause === 'burn') return `${name} burns for ${amount}`;
  if (event.cause !== 'attack' || event.source === null) return `${name} takes ${amount}`;
  return `${characterIn(view, event.source).name} hits ${name} for ${amount}`;
}

function narrateCharacter(event: CharacterEvent, view: BattleView): string | undefined {
  const nameOf = (id: number): string => characterIn(view, id).name;
  const name = nameOf(event.who);
  switch (event.type) {
    case 'ability':
      return `${name} uses ${event.name}${event.missed ? ', and misses' : ''}`;
    case 'damaged':
      return narrateDamage(event, view);
    case 'repaired':
      return `${name} mends ${event.amount} hull`;
    case 'shielded':
      return event.amount > 0 ? `${name} gains a shield of ${event.amount}` : `${name} cannot raise a shield`;
    case 'shieldLost':
      return `${name} loses its shield`;
    case 'charged':
      return event.amount > 0 ? `${name} gains ${event.amount}% charge` : undefined;
    case 'statusGained':
      return `${name} is ${STATUSES[event.status].name}`;
    case 'statusResisted':
      return `${name} cannot be ${STATUSES[event.status].name}`;
    case 'statusEnded':
      return event.status === 'hacked' ? `${name} goes back to its own side` : undefined;
    case 'reaction':
      return `${reactionName(event.reaction)} on ${name}`;
    case 'quantum':
      return `${QUANTUM_EFFECTS[event.effect].name} on ${name}`;
    case 'attuned':
      return `${name} rolls ${ELEMENTS[event.element].name}`;
    case 'imbined':
      return `${name} becomes ${ELEMENTS[event.element].name}`;
    case 'intentRedirected':
      return `${name} now aims at ${event.target === null ? 'its own side' : nameOf(event.target)}`;
    case 'intentChosen':
      return undefined;
    case 'intentChanged':
      return `${name} changes its intent`;
    case 'intentLost':
      return `${name} loses its action`;
    case 'passed':
      return `${name} holds its fire`;
    case 'refreshed':
      return `${name} may act again`;
    case 'arrived':
      return `${name} joins the fight`;
    case 'destroyed':
      return `${name} is destroyed`;
    case 'crippled':
      return `${name} is crippled`;
    case 'landed':
      return `${name} bites into the Rocket’s hull`;
    case 'escaped':
      return `${name} jumps away`;
    case 'triggered':
      return `${event.name} on ${name}`;
    case 'shutDown':
      return `${name} shuts down`;
    case 'surrendered':
      return `${name} surrenders`;
  }
}

/** The event as a line of the battle log, if it deserves one. `view` is the view just after it. */
export function narrate(event: BattleEvent, view: BattleView): string | undefined {
  if ('who' in event) return narrateCharacter(event, view);
  if (event.type === 'turn')
    return `Round ${event.round}: ${event.team === 'player' ? 'your' : 'enemy'} turn`;
  return event.type === 'ended' ? OUTCOME_NAMES[event.outcome] : event.reason;
}
