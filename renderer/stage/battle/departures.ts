import Phaser from 'phaser';
import type { PaletteColour } from '../../art/palette.ts';
import { WIND_UP_MS } from '../../director/battle/beats.ts';
import type { Point } from '../../director/layout.ts';
import type { Effects } from '../effects/effects.ts';
import type { Combatant } from './combatant.ts';

const { FloatBetween } = Phaser.Math;
const JUMP = { x: 900, y: -60 };
const BREACHES = 6;

/** The ship itself is taken off the stage at once, so a likeness makes its exit. */
function likenessOf({ ship, spot, facing }: Combatant): Phaser.GameObjects.Image {
  const { width, height } = ship.picture;
  return ship.scene.add
    .image(spot.x, spot.y, ship.hull.texture)
    .setDisplaySize(width, height)
    .setFlipX(facing < 0);
}

export function jumpAway(effects: Effects, ship: Combatant): void {
  const to = { x: ship.spot.x - ship.facing * JUMP.x, y: ship.spot.y + JUMP.y };
  const likeness = likenessOf(ship);
  const stretch = { scaleX: likeness.scaleX * 3, scaleY: likeness.scaleY * 0.3 };
  effects.animate(likeness, { ms: 320 }, { ...to, ...stretch, ease: 'Expo.In' });
  effects.line({ shape: 'beam', colour: 'engine' }, ship.spot, to, 40, { ms: 420, delay: 220 });
  effects.bloom('engine', ship.spot, ship.bulk * 3, { ms: 480, delay: 200 });
}

/** A pod backs off, rams the Rocket's nose and cuts its way in. */
export function drillInto(effects: Effects, pod: Combatant, rocket: Combatant): void {
  const at: Point = { x: rocket.spot.x + rocket.bulk * 0.3, y: rocket.spot.y };
  const impact = { ms: 520, delay: WIND_UP_MS };
  effects.animate(likenessOf(pod), { ms: WIND_UP_MS }, { ...at, ease: 'Back.In' });
  effects.bloom('enemy', at, 520, impact);
  effects.shockwave('enemy', at, 460, impact);
  for (const plate of [0, 1, 2, 3]) effects.scatter(`debris-${plate}`, at, 20, 170, impact);
  for (const delay of [0, 120, 240])
    effects.bloom('kinetic', at, 180, { ms: 160, delay: WIND_UP_MS + delay });
  rocket.lunge({ x: -22, y: 0 }, 60, WIND_UP_MS);
}

/** Small blasts run the length of a capital ship, in the colour of the blow. It stays in one piece. */
export function breakDown(effects: Effects, { ship, spot, bulk }: Combatant, colour: PaletteColour): void {
  const { width, height } = ship.picture.hull;
  effects.shake(6, 600);
  effects.shockwave(colour, spot, bulk * 2.4, { ms: 700 });
  for (let breach = 0; breach < BREACHES; breach++) {
    const along = (breach + 0.5) / BREACHES - 0.5;
    const at = { x: spot.x + along * width * 0.8, y: spot.y + FloatBetween(-0.2, 0.25) * height };
    const timing = { ms: 460, delay: breach * 100 };
    effects.bloom(colour, at, 220, timing);
    effects.scatter('fireball', at, 46, 24, timing, 1.8);
    effects.scatter(`debris-${breach % 4}`, at, 18, 130, { ...timing, ms: 900 });
  }
}
