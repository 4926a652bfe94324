import type { EntityId } from '../../ecs/entity.ts';
import { QUANTUM_EFFECTS } from '../combat/quantum.ts';
import { ELEMENTS, type Element } from '../model/elements.ts';
import type { BattleEvent } from '../model/events.ts';
import type { StatusKey } from '../model/keys.ts';
import { STATUSES } from '../statuses/catalogue.ts';
import { intentSentence } from '../view/intent-label.ts';
import { OUTCOME_NAMES, reactionName } from '../view/narration.ts';
import type { BattleView, CharacterView } from '../view/types.ts';

/** One thing that an action changes. With no `who`, it concerns the whole battle. */
export interface Fact {
  readonly who: EntityId | null;
  readonly topic: 'hull' | 'shield' | 'charge' | 'status' | 'reaction' | 'intent' | 'fate';
  readonly text: string;
  /** The element of a crippling blow, which will shape the ship's deck. */
  readonly blow?: Element | null;
}

type Change = readonly [topic: Fact['topic'], text: string];

function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

function statusesOnlyIn(one: CharacterView, other: CharacterView): StatusKey[] {
  return one.statuses
    .map(({ key }) => key)
    .filter((key) => !other.statuses.some((status) => status.key === key));
}

function* changesTo(before: CharacterView, after: CharacterView): Generator<Change> {
  if (after.hull !== before.hull) yield ['hull', `${signed(after.hull - before.hull)} hull`];
  if (after.place === 'gone') return;
  if (after.shield !== before.shield) yield ['shield', `${signed(after.shield - before.shield)} shield`];
  const charge = (after.banks?.charge ?? 0) - (before.banks?.charge ?? 0);
  if (charge !== 0) yield ['charge', `${signed(charge)}% charge`];
  for (const key of statusesOnlyIn(after, before)) yield ['status', STATUSES[key].name];
  for (const key of statusesOnlyIn(before, after)) yield ['status', `No longer ${STATUSES[key].name}`];
}

function changeFrom(event: BattleEvent): Change | undefined {
  switch (event.type) {
    case 'ability':
      return event.missed ? ['fate', 'Misses'] : undefined;
    case 'reaction':
      return ['reaction', reactionName(event.reaction)];
    case 'quantum':
      return ['reaction', QUANTUM_EFFECTS[event.effect].name];
    case 'statusResisted':
      return ['status', `Cannot be ${STATUSES[event.status].name}`];
    case 'imbined':
      return ['status', `Becomes ${ELEMENTS[event.element].name}`];
    case 'intentLost':
      return ['intent', 'Loses its action'];
    case 'refreshed':
      return ['fate', 'May act again'];
    case 'arrived':
      return ['fate', 'Joins the fight'];
    case 'destroyed':
      return ['fate', 'Destroyed'];
    case 'crippled':
      return ['fate', event.element ? `Crippled by ${ELEMENTS[event.element].name}` : 'Crippled'];
    case 'triggered':
      return ['status', event.name];
    case 'surrendered':
      return ['fate', 'Surrenders'];
    case 'ended':
      return ['fate', OUTCOME_NAMES[event.outcome]];
    default:
      return undefined;
  }
}

/** What an action changed, from the views on either side of it and the events between. */
export function factsOf(before: BattleView, events: readonly BattleEvent[], after: BattleView): Fact[] {
  const facts: Fact[] = [];
  for (const now of after.characters) {
    const then = before.characters.find(({ id }) => id === now.id);
    if (then) for (const [topic, text] of changesTo(then, now)) facts.push({ who: now.id, topic, text });
  }
  for (const event of events) {
    const change = changeFrom(event);
    if (change)
      facts.push({
        who: 'who' in event ? event.who : null,
        topic: change[0],
        text: change[1],
        ...(event.type === 'crippled' && { blow: event.element }),
      });
  }
  for (const now of after.intents) {
    const then = before.intents.find(({ actor }) => actor === now.actor);
    const sentence = intentSentence(now, after);
    if (!then || intentSentence(then, before) !== sentence)
      facts.push({ who: now.actor, topic: 'intent', text: sentence });
  }
  // Two hits of one volley can say the same thing twice.
  return [...new Map(facts.map((fact) => [keyOf(fact), fact])).values()];
}

export function keyOf({ who, text }: Fact): string {
  return `${who}:${text}`;
}
