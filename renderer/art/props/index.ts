import type { PropKind } from '../../../shared/deck/plan/props.ts';
import type { AtlasDrawing } from '../drawing.ts';
import { framesOf } from '../kit/frames.ts';
import { barrels } from './barrels.ts';
import { barricade } from './barricade.ts';
import { bunk } from './bunk.ts';
import { cannon } from './cannon.ts';
import { cell } from './cell.ts';
import { chest } from './chest.ts';
import { terminal } from './console.ts';
import { cradle } from './cradle.ts';
import { crate } from './crate.ts';
import { horizontalDoor, verticalDoor } from './door.ts';
import { fire } from './fire.ts';
import { grenade } from './grenade.ts';
import { helm } from './helm.ts';
import { locker } from './locker.ts';
import type { Prop } from './parts/prop.ts';
import { pillar } from './pillar.ts';
import { piratePod, playerPod } from './pod.ts';
import { reactor } from './reactor.ts';
import { ring } from './ring.ts';
import { scorch } from './scorch.ts';
import { table } from './table.ts';
import { vent } from './vent.ts';
import { workbench } from './workbench.ts';

const FURNITURE: Record<PropKind, Prop> = {
  barrels,
  barricade,
  bunk,
  cannon,
  cell,
  chest,
  console: terminal,
  cradle,
  crate,
  helm,
  locker,
  pillar,
  reactor,
  table,
  workbench,
};

export function props(): AtlasDrawing {
  const frames = framesOf({
    ...FURNITURE,
    'door-horizontal': horizontalDoor,
    'door-vertical': verticalDoor,
    'pod-player': playerPod,
    'pod-pirate': piratePod,
    fire: fire(),
    scorch: scorch(),
    grenade,
    ring,
    vent,
  });
  return { density: 3, frames };
}
