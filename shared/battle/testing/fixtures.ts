import { hack } from '../effects/hack.ts';
import { hit } from '../effects/hit.ts';
import type { AbilitySpec } from '../model/ability-data.ts';
import { defineCharacter, type CharacterSpec } from '../model/blueprints.ts';
import type { Effect } from '../model/effect.ts';

// Ships with round numbers and no element of their own, so that a test shows one rule and outlives a rebalance.

export function move(name: string, effects: Effect[], rest: Partial<AbilitySpec> = {}): AbilitySpec {
  return { name, target: 'foe', motion: 'beam', effects, ...rest };
}

export function ship(name: string, moves: AbilitySpec[] = [], rest: Partial<CharacterSpec> = {}) {
  const abilities = Object.fromEntries(moves.map((spec) => [spec.name, spec]));
  return defineCharacter({ key: name, name, role: 'Enemy', blurb: '', hull: 100, abilities, ...rest });
}

export const shot = move('Shot', [hit(null, { amount: 10 })]);

const DRONE_KIT = [
  shot,
  move('Quantum', [hit('quantum')]),
  move('Kinetic', [hit('kinetic')]),
  move('Plasma', [hit('plasma')]),
  move('Radiation', [hit('radiation')]),
  move('Ion', [hit('ion')]),
  move('Hack', [hack()]),
  move('Kill', [hit(null, { amount: 999 })]),
];

export const alpha = ship('Alpha', DRONE_KIT, { role: 'Slave', hull: 30 });
export const beta = ship('Beta', DRONE_KIT, { role: 'Slave', hull: 30 });

/** It has no ability of its own, so it passes. */
export const hulk = ship('Hulk');
export const raider = ship('Raider', [shot], { preference: 'rocket' });
export const tyrant = ship('Tyrant', [move('Smite', [hit(null, { amount: 40 })])], {
  role: 'Boss',
  preference: 'rocket',
});
