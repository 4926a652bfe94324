import type { EffectKind } from '../../../shared/battle/model/effect.ts';
import type { CharacterEvent } from '../../../shared/battle/model/events.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';
import type { PaletteColour } from '../../art/palette.ts';
import type { Effects } from '../effects/effects.ts';
import type { Combatant } from './combatant.ts';
import { breakDown, drillInto, jumpAway } from './departures.ts';
import { IMPACTS } from './impacts.ts';
import { MOTIONS } from './motions.ts';

const HEAVY_BLOW = 15;
const MISS_BY = { x: 260, y: -95 };

/** The colours of abilities that have no element. */
const KIND_COLOURS: Partial<Record<EffectKind, PaletteColour>> = {
  attack: 'sun',
  repair: 'ally',
  again: 'ally',
  hacked: 'quantum',
  drawFire: 'enemy',
  overcharged: 'kinetic',
  lockedOn: 'radiation',
  weakened: 'radiation',
  spread: 'radiation',
};

export interface Cast {
  readonly effects: Effects;
  /** The ship that the event is about. */
  readonly subject: Combatant;
  readonly rocket: Combatant | undefined;
  readonly find: (id: EntityId) => Combatant | undefined;
}

function launch({ effects, subject, find }: Cast, event: Extract<CharacterEvent, { type: 'ability' }>): void {
  const spots = event.targets.flatMap((id) => find(id)?.spot ?? []);
  const targets = event.missed
    ? spots.map(({ x, y }) => ({ x: x + subject.facing * MISS_BY.x, y: y + MISS_BY.y }))
    : spots;
  const colour = event.element ?? KIND_COLOURS[event.kind] ?? 'selection';
  MOTIONS[event.motion]({ effects, actor: subject, targets, colour });
}

function land({ effects, subject }: Cast, event: Extract<CharacterEvent, { type: 'damaged' }>): void {
  const { spot, bulk, facing } = subject;
  if (event.absorbed > 0)
    effects.flash({ shape: 'bubble', colour: 'white', at: spot, width: bulk * 1.4 }, { ms: 300 }, 1.08);
  IMPACTS[event.element ?? 'plain'](effects, spot, 70 + Math.min(event.amount, 30) * 3);
  if (subject.isAtRest) subject.lunge({ x: -facing * Math.min(20, 4 + event.amount), y: 0 }, 50);
  if (event.amount >= HEAVY_BLOW) effects.shake(5, 200);
}

/** Animates an event on the ship that it is about. Those that change only the HUD draw nothing here. */
export function perform(cast: Cast, event: CharacterEvent): void {
  const { effects, subject, rocket } = cast;
  const { spot: at, bulk } = subject;
  switch (event.type) {
    case 'ability':
      return launch(cast, event);
    case 'damaged':
      return land(cast, event);
    case 'repaired':
    case 'refreshed':
      effects.sparks('ally', at, 10, bulk * 0.7);
      return effects.bloom('ally', at, bulk * 2.4, { ms: 500 });
    case 'shielded':
      if (event.amount > 0)
        effects.flash({ shape: 'bubble', colour: 'selection', at, width: bulk * 1.9 }, { ms: 380 }, 0.75);
      return;
    case 'imbined':
      effects.shockwave(event.element, at, bulk * 2, { ms: 450 });
      return effects.bloom(event.element, at, bulk * 2.6, { ms: 500 });
    case 'reaction':
      effects.flash({ shape: 'glow', colour: 'white', at, width: 900, height: 26 }, { ms: 420 });
      return effects.shockwave('white', at, 380, { ms: 460 });
    case 'triggered':
      return effects.shockwave('sun', at, bulk * 1.5, { ms: 380 });
    case 'crippled':
      return breakDown(effects, subject, event.element ?? 'sun');
    case 'landed':
      return rocket && drillInto(effects, subject, rocket);
    case 'destroyed':
      effects.shake(bulk / 14, 320);
      return effects.explode(at, bulk);
    case 'escaped':
    case 'shutDown':
    case 'surrendered':
      return jumpAway(effects, subject);
    default:
  }
}
