import { describe, expect, it } from 'vitest';
import { figures } from '../figures/index.ts';
import { type Action, type Pose, poseFigure } from './pose.ts';

const POSES: Pose[] = ['idle', 'walk', 'aim', 'fire', 'flinch', 'fall', 'work', 'eat', 'sleep'];
const gunner = figures['gunner-0']!();
const pose = (change: Partial<Action>) =>
  poseFigure(gunner, { pose: 'aim', seconds: 1, aim: 0, weapon: 'carbine', ...change });

describe('posing a figure', () => {
  it.each(Object.keys(figures))('gives only frames that %s has', (name) => {
    const figure = figures[name]!();
    const posed = POSES.flatMap((each) =>
      [-1, 0, 0.1, 0.4, 99].map((seconds) =>
        poseFigure(figure, { pose: each, seconds, aim: 0, weapon: 'axe' }),
      ),
    );
    const used = posed.flatMap(({ body, arm }) => (arm ? [body, arm.frame] : [body]));
    expect(used.filter((frame) => !(frame in figure.frames))).toEqual([]);
  });

  it('mirrors the arm and the muzzle when aiming left', () => {
    const [right, left] = [pose({ aim: 0.4 }), pose({ aim: Math.PI - 0.4 })];
    expect([right.facing, left.facing]).toEqual([1, -1]);
    expect(right.arm!.rotation).toBeCloseTo(0.4);
    expect(left.arm!.rotation).toBeCloseTo(-0.4);
    expect(left.arm!.muzzle.x).toBeCloseTo(-right.arm!.muzzle.x);
    expect(left.arm!.muzzle.y).toBeCloseTo(right.arm!.muzzle.y);
  });

  it('kicks the weapon back on firing, and brings it home', () => {
    expect(pose({ pose: 'fire', seconds: 0 }).arm!.x).toBeLessThan(pose({}).arm!.x);
    expect(pose({ pose: 'fire', seconds: 1 })).toEqual(pose({}));
  });

  it('stays down after a fall, with no arm to draw', () => {
    expect(pose({ pose: 'fall', seconds: 60 })).toEqual({ facing: 1, body: gunner.clips.fall.at(-1)!.frame });
  });
});
