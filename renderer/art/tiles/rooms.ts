import type { RoomKind } from '../../../shared/deck/plan/types.ts';
import type { Markup } from '../kit/svg.ts';
import * as fixtures from './parts/fixtures.ts';
import * as flooring from './parts/flooring.ts';
import * as markings from './parts/markings.ts';

export interface Decor {
  floor: string;
  pattern: flooring.Flooring;
  marking: Markup;
  /** The colour of the stripe along the wall. */
  trim: string;
  fixture: Markup;
}

export const DECOR: Record<RoomKind, Decor> = {
  bridge: {
    floor: '#5c6690',
    pattern: flooring.octagons,
    marking: markings.compass,
    trim: '#3d86e0',
    fixture: fixtures.porthole,
  },
  reactor: {
    floor: '#6f6a80',
    pattern: flooring.grates,
    marking: markings.exclusionRing,
    trim: '#e8702a',
    fixture: fixtures.gauges,
  },
  hold: {
    floor: '#66708c',
    pattern: flooring.plates,
    marking: markings.loadingBay,
    trim: '#c9a040',
    fixture: fixtures.netting,
  },
  bunks: {
    floor: '#94725e',
    pattern: flooring.boards,
    marking: markings.rug,
    trim: '#72836e',
    fixture: fixtures.snapshots,
  },
  mess: {
    floor: '#86827c',
    pattern: flooring.chequers,
    marking: markings.drain,
    trim: '#3fa088',
    fixture: fixtures.pans,
  },
  armoury: {
    floor: '#6a6274',
    pattern: flooring.studs,
    marking: markings.warningTriangle,
    trim: '#b8304a',
    fixture: fixtures.mountedRifle,
  },
  brig: {
    floor: '#5e6e70',
    pattern: flooring.flagstones,
    marking: markings.drain,
    trim: '#45544e',
    fixture: fixtures.tally,
  },
  workshop: {
    floor: '#787064',
    pattern: flooring.mesh,
    marking: markings.inspectionPit,
    trim: '#c9a040',
    fixture: fixtures.spanners,
  },
  corridor: {
    floor: '#626a84',
    pattern: flooring.treads,
    marking: markings.chevrons,
    trim: '#b8304a',
    fixture: fixtures.arrow,
  },
  gunnery: {
    floor: '#6c6480',
    pattern: flooring.ribs,
    marking: markings.ammunitionRails,
    trim: '#9a55d0',
    fixture: fixtures.shells,
  },
  hangar: {
    floor: '#5e7484',
    pattern: flooring.slabs,
    marking: markings.landingRing,
    trim: '#e8702a',
    fixture: fixtures.hose,
  },
};
