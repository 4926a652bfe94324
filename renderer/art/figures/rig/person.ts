import type { Markup } from '../../kit/svg.ts';
import { bareHead, type Look } from './faces.ts';

/** A person's parts, in units of which about 105 make a body's height. */
export interface Person {
  /** Size beside an ordinary person. */
  stature: number;
  leg: Markup;
  torso: Markup;
  head: (awake: boolean) => Markup;
  /** What shines on the head while awake. */
  eyeLights?: Markup;
  arm: Markup;
  /** What the other arm carries in front of the body, around the torso's centre. */
  offHand?: Markup;
}

/** A uniform, worn by each of several looks. */
export interface Uniform extends Omit<Person, 'head'> {
  headgear: Markup;
  looks: Look[];
}

export function wearers({ headgear, looks, ...outfit }: Uniform): Person[] {
  return looks.map((look) => ({ ...outfit, head: (awake) => [bareHead(look, awake), headgear] }));
}
