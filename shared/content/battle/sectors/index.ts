import type { CharacterBlueprint, SectorFights } from '../../../battle/model/blueprints.ts';
import { mine } from '../pirates/mine.ts';
import { pod } from '../pirates/pod.ts';
import { cinder } from './cinder.ts';
import { ember } from './ember.ts';
import { verdigris } from './verdigris.ts';

export const SECTOR_FIGHTS = { verdigris, ember, cinder } satisfies Record<string, SectorFights>;

/** Ships that no encounter lists, because others launch them. */
export const LAUNCHED_SHIPS: readonly CharacterBlueprint[] = [mine, pod];
