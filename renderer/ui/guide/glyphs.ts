import type { EffectKind } from '../../../shared/battle/model/effect.ts';
import type { Element } from '../../../shared/battle/model/elements.ts';
import type { AbilityInfo } from '../../../shared/battle/view/types.ts';
import { ICONS, type IconName } from '../../art/icons.ts';
import type { Glyph } from '../kit/icon.tsx';

/** A status has the same glyph as the effect that gives it, and a mark has its element's. */
export const EFFECT_GLYPHS: Readonly<Record<EffectKind, Glyph>> = {
  attack: { icon: 'attack', colour: 'sun' },
  harm: { icon: 'volatile', colour: 'enemy' },
  shield: { icon: 'shield', colour: 'selection' },
  repair: { icon: 'repair', colour: 'ally' },
  cleanse: { icon: 'cleanse', colour: 'ally' },
  charge: { icon: 'charge', colour: 'selection' },
  drain: { icon: 'drain', colour: 'selection' },
  imbine: { icon: 'imbine', colour: 'white' },
  summon: { icon: 'summon', colour: 'ally' },
  turret: { icon: 'gunner', colour: 'sun' },
  pod: { icon: 'door', colour: 'enemy' },
  jam: { icon: 'lock', colour: 'ion' },
  drawFire: { icon: 'taunt', colour: 'enemy' },
  again: { icon: 'again', colour: 'ally' },
  spread: { icon: 'spread', colour: 'radiation' },
  scrambled: { icon: 'kinetic', colour: 'kinetic' },
  burning: { icon: 'plasma', colour: 'plasma' },
  exposed: { icon: 'radiation', colour: 'radiation' },
  ionised: { icon: 'ion', colour: 'ion' },
  stunned: { icon: 'stunned', colour: 'ion' },
  hacked: { icon: 'hacked', colour: 'quantum' },
  turned: { icon: 'turned', colour: 'quantum' },
  hardened: { icon: 'hardened', colour: 'white' },
  weakened: { icon: 'weakened', colour: 'sun' },
  overcharged: { icon: 'overcharged', colour: 'kinetic' },
  lockedOn: { icon: 'aim', colour: 'radiation' },
  enraged: { icon: 'buff', colour: 'enemy' },
  phased: { icon: 'phased', colour: 'quantum' },
  battery: { icon: 'hourglass', colour: 'white' },
  fleeing: { icon: 'flee', colour: 'white' },
};

export function elementGlyph(element: Element): Glyph {
  return { icon: element, colour: element };
}

export function abilityGlyph({ kind, figure, isUltimate }: AbilityInfo): Glyph {
  if (figure?.element) return elementGlyph(figure.element);
  return isUltimate ? { icon: 'ultimate', colour: 'sun' } : EFFECT_GLYPHS[kind];
}

function isIconName(name: string): name is IconName {
  return name in ICONS;
}

export function traitGlyph(key: string): Glyph {
  if (!isIconName(key)) throw new Error(`There is no icon for the trait "${key}".`);
  return { icon: key, colour: 'white' };
}
