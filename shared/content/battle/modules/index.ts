import type { Module } from '../../../battle/model/blueprints.ts';
import { burn } from './burn.ts';
import { charge } from './charge.ts';
import { control } from './control.ts';
import { drones } from './drones.ts';
import { ordnance } from './ordnance.ts';
import { quantum } from './quantum.ts';
import { reactions } from './reactions.ts';
import type { School } from './school.ts';
import { shields } from './shields.ts';

export const SCHOOLS: readonly School[] = [
  burn,
  control,
  reactions,
  charge,
  shields,
  drones,
  quantum,
  ordnance,
];

export const MODULES: readonly Module[] = SCHOOLS.flatMap(({ modules }) => modules);
