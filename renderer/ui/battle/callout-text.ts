import { QUANTUM_EFFECTS } from '../../../shared/battle/combat/quantum.ts';
import type { BattleEvent } from '../../../shared/battle/model/events.ts';
import { STATUSES } from '../../../shared/battle/statuses/catalogue.ts';
import { OUTCOME_NAMES, reactionName } from '../../../shared/battle/view/narration.ts';
import type { PaletteColour } from '../../art/palette.ts';
import { EFFECT_GLYPHS } from '../guide/glyphs.ts';

/** A word or number that floats off a ship, or a banner across the field. */
export interface CalloutText {
  readonly text: string;
  readonly style: 'number' | 'word' | 'moment' | 'deed' | 'banner';
  readonly colour: PaletteColour | undefined;
}

function word(text: string, colour?: PaletteColour): CalloutText {
  return { text, style: 'word', colour };
}

function banner(text: string, colour: PaletteColour): CalloutText {
  return { text, style: 'banner', colour };
}

export function calloutFor(event: BattleEvent): CalloutText | undefined {
  switch (event.type) {
    case 'turn':
      return event.team === 'player' ? banner('Your turn', 'selection') : banner('Enemy turn', 'enemy');
    case 'ended':
      return banner(OUTCOME_NAMES[event.outcome], event.outcome === 'victory' ? 'kinetic' : 'enemy');
    case 'ability':
      return {
        text: event.missed ? `${event.name} misses` : event.name,
        style: 'deed',
        colour: event.element ?? 'selection',
      };
    case 'damaged':
      if (event.amount === event.absorbed)
        return word(event.amount > 0 ? `Blocked ${event.amount}` : 'No damage', 'selection');
      return { text: `${event.amount}`, style: 'number', colour: event.element ?? 'sun' };
    case 'repaired':
      return { text: `+${event.amount}`, style: 'number', colour: 'ally' };
    case 'shielded':
      return word(event.amount > 0 ? `+${event.amount} shield` : 'No shield', 'selection');
    case 'charged':
      return event.amount > 0 ? word(`+${event.amount}% charge`, 'selection') : undefined;
    case 'statusGained':
      return word(STATUSES[event.status].name, EFFECT_GLYPHS[event.status].colour);
    case 'statusResisted':
      return word('Resisted');
    case 'reaction':
      return { text: reactionName(event.reaction), style: 'moment', colour: 'kinetic' };
    case 'quantum':
      return { text: QUANTUM_EFFECTS[event.effect].name, style: 'moment', colour: 'quantum' };
    case 'intentChanged':
      return word('New intent', 'enemy');
    case 'intentLost':
      return word('Action lost', 'enemy');
    case 'passed':
      return word('Holds its fire');
    case 'refreshed':
      return word('Ready again', 'ally');
    case 'triggered':
      return word(event.name, 'sun');
    case 'crippled':
      return { text: 'Crippled', style: 'moment', colour: event.element ?? 'sun' };
    case 'landed':
      return { text: 'Breach', style: 'moment', colour: 'enemy' };
    case 'escaped':
      return { text: 'Jumps away', style: 'moment', colour: 'selection' };
    case 'surrendered':
      return word('Surrenders');
    default:
      return undefined;
  }
}
