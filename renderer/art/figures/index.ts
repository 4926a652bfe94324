import type { Drawing, FigureDrawing } from '../drawing.ts';
import { autogun } from './autogun.ts';
import { brute } from './brute.ts';
import { bulwark } from './bulwark.ts';
import { captain } from './captain.ts';
import { captive } from './captive.ts';
import { cutthroat } from './cutthroat.ts';
import { engineer } from './engineer.ts';
import { firebug } from './firebug.ts';
import { grenadier } from './grenadier.ts';
import { gunner } from './gunner.ts';
import { marksman } from './marksman.ts';
import { medic } from './medic.ts';
import { jointed } from './rig/jointed.ts';
import { mechanised } from './rig/machine.ts';
import { wearers } from './rig/person.ts';
import { portraitOf } from './rig/portrait.ts';
import { scrapper } from './scrapper.ts';
import { turret } from './turret.ts';
import { warden } from './warden.ts';

const officers = Object.entries({ gunner, bulwark, medic, engineer }).flatMap(([name, uniform]) =>
  wearers(uniform).map((person, look) => [`${name}-${look}`, person] as const),
);
const others = Object.entries({ cutthroat, brute, marksman, firebug, grenadier, captain, scrapper, captive });
const people = [...officers, ...others];
const machines = Object.entries({ turret, warden, autogun });

/** Each is a function, so that a cached figure costs nothing. */
export const figures: Record<string, () => FigureDrawing> = Object.fromEntries([
  ...people.map(([name, person]) => [name, () => jointed(person)] as const),
  ...machines.map(([name, machine]) => [name, () => mechanised(machine)] as const),
]);

export const portraits: Record<string, Drawing> = Object.fromEntries(
  people.map(([name, person]) => [name, portraitOf(person)]),
);
