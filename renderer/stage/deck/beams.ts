import Phaser from 'phaser';
import type { Point } from '../../../shared/core/geometry.ts';
import type { BeamStyle } from '../../../shared/deck/model/keys.ts';
import type { PaletteColour } from '../../art/palette.ts';
import type { Effects } from '../effects/effects.ts';
import { addLight } from '../effects/light.ts';

const { Between, FloatBetween } = Phaser.Math;

export interface Shot {
  readonly from: Point;
  readonly to: Point;
  /** The colour of the shooter's side. */
  readonly colour: PaletteColour;
  readonly weapon: string | null;
}

function near({ x, y }: Point, spread: number): Point {
  return { x: x + FloatBetween(-spread, spread), y: y + FloatBetween(-spread, spread) };
}

function beam(effects: Effects, { from, to, colour }: Shot, thickness: number, ms: number): void {
  effects.line({ shape: 'beam', colour }, from, to, thickness, { ms });
  effects.bloom(colour, from, 40 + thickness * 2, { ms });
  effects.bloom(colour, to, 50 + thickness * 3, { ms });
}

/** How each style of shot looks. */
export const BEAMS: Readonly<Record<BeamStyle, (effects: Effects, shot: Shot) => void>> = {
  bolt(effects, shot) {
    if (shot.weapon === 'pistol') {
      const { from, to, colour } = shot;
      const slug = addLight(effects.scene, { shape: 'spark', colour, at: from, width: 56, height: 18 });
      effects.fly(slug, from, to, 0, { ms: 90 });
      effects.bloom(colour, from, 56, { ms: 140 });
      effects.bloom(colour, to, 64, { ms: 160, delay: 80 });
    } else beam(effects, shot, 15, 200);
    effects.sparks(shot.colour, shot.to, 2, 30);
  },
  pellets(effects, { from, to }) {
    for (let pellet = 0; pellet < 5; pellet++) {
      effects.line({ shape: 'spark', colour: 'kinetic' }, from, near(to, 18), 11, { ms: Between(150, 260) });
    }
    effects.bloom('kinetic', from, 110, { ms: 200 });
    effects.sparks('kinetic', to, 4, 38);
  },
  lance(effects, shot) {
    beam(effects, { ...shot, colour: 'quantum' }, 26, 480);
    effects.shockwave('quantum', shot.from, 50, { ms: 320 });
    effects.sparks('white', shot.to, 5, 50);
  },
  flame(effects, { from, to }) {
    for (let puff = 0; puff < 5; puff++) {
      const fire = effects.scene.add.image(from.x, from.y, 'fireball').setDisplaySize(12, 12);
      const size = { scaleX: fire.scaleX * 4.5, scaleY: fire.scaleY * 4.5 };
      const fade = { alpha: { value: 0, ease: 'Cubic.In' }, ease: 'Quad.Out' };
      effects.animate(fire, { ms: 380, delay: puff * 45 }, { ...near(to, 16), ...size, ...fade });
    }
    effects.bloom('plasma', from, 90, { ms: 300 });
  },
  arc(effects, { from, to }) {
    for (const delay of [0, 90])
      effects.line({ shape: 'bolt', colour: 'ion' }, from, near(to, 6), 44, { ms: 200, delay });
    effects.bloom('ion', to, 100, { ms: 260 });
  },
  mend(effects, shot) {
    effects.line({ shape: 'bolt', colour: 'ally' }, shot.from, shot.to, 20, { ms: 500 });
    effects.gather('ally', shot.to, 90, { ms: 500 });
  },
};
