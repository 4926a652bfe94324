import type { Ending } from '../../../shared/run/model/scene.ts';
import type { RunView } from '../../../shared/run/view/types.ts';
import { shipPicture } from '../../art/lookup.ts';
import type { Point } from '../../director/layout.ts';
import type { Pose } from '../tableau.ts';
import type { Ruin } from './wreck.ts';

export interface Role extends Pose {
  /** In radians. */
  readonly tilt: number;
  readonly state: 'flying' | 'stopped' | Ruin;
}

interface Spot extends Point {
  /** Of the hull's longer side, in layout pixels. */
  readonly size: number;
  readonly tilt?: number;
}

const DERELICT = 'hauler';

const ESCORT: readonly Spot[] = [
  { x: 170, y: 250, size: 100 },
  { x: 440, y: 500, size: 120 },
  { x: 130, y: 540, size: 96 },
  { x: 400, y: 190, size: 76 },
  { x: 530, y: 410, size: 70 },
];

const HONOUR_GUARD: readonly Spot[] = [
  { x: 850, y: 200, size: 90 },
  { x: 1180, y: 410, size: 110 },
  { x: 1020, y: 120, size: 74 },
  { x: 1040, y: 462, size: 76 },
  { x: 1190, y: 110, size: 60 },
];

const CAPTIVES: readonly Spot[] = [
  { x: 860, y: 310, size: 190, tilt: -0.2 },
  { x: 1080, y: 250, size: 140, tilt: 0.16 },
  { x: 1130, y: 400, size: 120, tilt: -0.3 },
  { x: 990, y: 150, size: 90, tilt: 0.1 },
];

function role(key: string, { x, y, size, tilt = 0 }: Spot, manner: Partial<Role> = {}): Role {
  const { width, height } = shipPicture(key).hull;
  return {
    key,
    x,
    y,
    tilt,
    scale: size / Math.max(width, height),
    side: 'friend',
    state: 'flying',
    ...manner,
  };
}

function formation(keys: readonly string[], spots: readonly Spot[], manner: Partial<Role>): Role[] {
  return spots.flatMap((spot, index) => (keys[index] ? [role(keys[index], spot, manner)] : []));
}

function lastScene(ending: Ending, rocket: string, drones: readonly string[]): Role[] {
  const spot = { x: 1000, y: 296, size: 370 };
  if (ending === 'destroyed') return [role(rocket, { ...spot, tilt: 0.4 }, { state: 'burning' })];
  if (ending === 'deserted') return [role(rocket, { ...spot, tilt: 0.1 }, { state: 'cold' })];
  const tilt = ending === 'won' ? -0.32 : 0.16;
  return [...formation(drones, HONOUR_GUARD, { tilt }), role(rocket, { ...spot, tilt })];
}

/** The ships behind the scene that is on show, back to front, in the room that its panels leave. */
export function stagingOf({ scene: shown, rocket, drones, nodes }: RunView): Role[] {
  const scene = shown?.scene;
  const fleet = (): Role[] => [
    ...formation(
      drones.map(({ key }) => key),
      ESCORT,
      { tilt: -0.2 },
    ),
    role(rocket.key, { x: 320, y: 370, size: 380, tilt: -0.2 }),
  ];
  switch (scene?.kind) {
    case 'sector': {
      const boss = nodes.find(({ kind }) => kind === 'boss')?.fight?.boss?.key;
      return [
        ...(boss ? [role(boss, { x: 1000, y: 270, size: 330, tilt: -0.1 }, { side: 'foe' })] : []),
        ...formation(
          drones.map(({ key }) => key),
          [
            { x: 170, y: 430, size: 80 },
            { x: 540, y: 560, size: 90 },
            { x: 600, y: 410, size: 66 },
          ],
          { tilt: -0.2 },
        ),
        role(rocket.key, { x: 370, y: 490, size: 300, tilt: -0.2 }),
      ];
    }
    case 'hulk': {
      const state = scene.ship ? 'burning' : 'cold';
      return [
        role(scene.ship ?? DERELICT, { x: 330, y: 310, size: 420, tilt: 0.24 }, { side: 'foe', state }),
        role(rocket.key, { x: 190, y: 560, size: 180, tilt: -0.3 }),
      ];
    }
    case 'surrender':
      return [
        ...formation(scene.ships, CAPTIVES, { side: 'foe', state: 'stopped' }),
        role(rocket.key, { x: 320, y: 320, size: 360 }),
      ];
    case 'shop':
      return [
        role('bazaar', { x: 205, y: 380, size: 340 }),
        role(rocket.key, { x: 130, y: 580, size: 130, tilt: -0.3 }),
      ];
    case 'dock':
      return [
        role('drydock', { x: 900, y: 240, size: 430 }),
        role(rocket.key, { x: 915, y: 240, size: 220 }, { state: 'stopped' }),
      ];
    case 'tidings':
      return scene.event ? [] : fleet();
    case 'ending':
      return lastScene(
        scene.ending,
        rocket.key,
        drones.map(({ key }) => key),
      );
    default:
      return [];
  }
}
