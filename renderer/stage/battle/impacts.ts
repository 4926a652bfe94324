import Phaser from 'phaser';
import type { Element } from '../../../shared/battle/model/elements.ts';
import type { Point } from '../../director/layout.ts';
import type { Effects } from '../effects/effects.ts';

type Impact = (effects: Effects, at: Point, size: number) => void;

/** What a hit looks like where it lands. Each element has a shape of its own, not only a colour. */
export const IMPACTS: Readonly<Record<Element | 'plain', Impact>> = {
  plain(effects, at, size) {
    effects.bloom('sun', at, size * 2, { ms: 300 });
    effects.sparks('sun', at, 6, size * 0.7);
  },
  kinetic(effects, at, size) {
    effects.bloom('kinetic', at, size * 1.8, { ms: 240 });
    effects.sparks('kinetic', at, 12, size);
    for (const plate of [0, 2]) effects.scatter(`debris-${plate}`, at, 14, size, { ms: 700 });
  },
  plasma(effects, at, size) {
    for (const delay of [0, 50, 100])
      effects.scatter('fireball', at, size * 0.4, size * 0.3, { ms: 440, delay }, 1.9);
    effects.bloom('plasma', at, size * 2.2, { ms: 420 });
  },
  ion(effects, at, size) {
    effects.bloom('ion', at, size * 2, { ms: 300 });
    for (const delay of [0, 40, 80, 120, 160]) {
      const arc = effects.flash(
        { shape: 'bolt', colour: 'ion', at, width: size * 1.1, height: size / 3 },
        { ms: 160, delay },
      );
      arc.setRotation(Phaser.Math.Angle.Random());
    }
  },
  radiation(effects, at, size) {
    effects.bloom('radiation', at, size * 2, { ms: 480 });
    for (const delay of [0, 90, 180]) effects.shockwave('radiation', at, size * 1.3, { ms: 420, delay });
  },
  quantum(effects, at, size) {
    effects.flash({ shape: 'bubble', colour: 'quantum', at, width: size * 1.6 }, { ms: 420 }, 0.05);
    effects.flash({ shape: 'glow', colour: 'quantum', at, width: size * 0.4, height: size * 4 }, { ms: 480 });
    effects.bloom('quantum', at, size * 2.4, { ms: 480 });
  },
};
