import Phaser from 'phaser';
import type { Motion } from '../../../shared/battle/model/ability-data.ts';
import type { PaletteColour } from '../../art/palette.ts';
import { ULTIMATE_WIND_UP_MS, WIND_UP_MS } from '../../director/battle/beats.ts';
import type { Point } from '../../director/layout.ts';
import type { Effects } from '../effects/effects.ts';
import { addLight } from '../effects/light.ts';
import type { Combatant } from './combatant.ts';

/** One ability on its way. Each motion winds up, and arrives as the wind-up ends. */
export interface Flight {
  readonly effects: Effects;
  readonly actor: Combatant;
  readonly targets: readonly Point[];
  readonly colour: PaletteColour;
}

const { Between } = Phaser.Math;

function recoil({ actor }: Flight, delay: number): void {
  actor.lunge({ x: -actor.facing * 9, y: 0 }, 60, delay);
}

function beam(flight: Flight): void {
  const { effects, actor, targets, colour } = flight;
  const from = actor.ship.muzzle();
  const delay = WIND_UP_MS - 70;
  effects.gather(colour, from, 90, { ms: delay });
  effects.bloom(colour, from, 170, { ms: 300, delay });
  for (const to of targets) {
    effects.line({ shape: 'beam', colour }, from, to, colour === 'ion' ? 16 : 30, { ms: 340, delay });
    if (colour === 'ion' || colour === 'quantum')
      effects.line({ shape: 'bolt', colour }, from, to, 64, { ms: 300, delay });
  }
  recoil(flight, delay);
}

function shots(flight: Flight): void {
  const { effects, actor, targets, colour } = flight;
  const travel = 190;
  for (const to of targets) {
    for (let round = 0; round < 4; round++) {
      const from = actor.ship.muzzle(round);
      const delay = WIND_UP_MS - travel - 70 + round * 55;
      const slug = addLight(effects.scene, { shape: 'spark', colour, at: from, width: 90, height: 18 });
      effects.fly(slug, from, { x: to.x, y: to.y + Between(-12, 12) }, 0, { ms: travel, delay });
      effects.bloom(colour, from, 100, { ms: 110, delay });
    }
  }
  recoil(flight, WIND_UP_MS - travel - 70);
}

function missiles({ effects, actor, targets, colour }: Flight): void {
  const from = actor.ship.muzzle();
  for (const to of targets) {
    for (let round = 0; round < 3; round++) {
      const timing = { ms: WIND_UP_MS - 60, delay: round * 50 };
      const bend = Between(-110, 110);
      const trail = addLight(effects.scene, { shape: 'flame', colour, at: from, width: 120, height: 18 });
      effects.fly(trail.setOrigin(1, 0.5), from, to, bend, timing);
      effects.fly(effects.scene.add.image(0, 0, 'missile').setDisplaySize(28, 10), from, to, bend, timing);
    }
  }
  effects.scatter('smoke', from, 60, 20, { ms: 700 }, 2);
}

function wave({ effects, actor, targets, colour }: Flight): void {
  const reach = Math.max(200, ...targets.map((to) => Phaser.Math.Distance.BetweenPoints(actor.spot, to)));
  effects.gather(colour, actor.spot, actor.bulk * 1.4, { ms: 180 });
  for (const delay of [160, 250]) effects.shockwave(colour, actor.spot, reach * 2.5, { ms: 620, delay });
}

function ram({ effects, actor, targets, colour }: Flight): void {
  for (const to of targets) {
    const by = { x: to.x - actor.spot.x - actor.facing * 70, y: to.y - actor.spot.y };
    actor.lunge(by, WIND_UP_MS, 0, 'Back.In');
    effects.line({ shape: 'beam', colour }, actor.spot, to, 22, { ms: 260, delay: WIND_UP_MS - 50 });
  }
}

function stream({ effects, actor, targets, colour }: Flight): void {
  const from = actor.ship.muzzle();
  effects.bloom(colour, from, 130, { ms: WIND_UP_MS });
  for (const to of targets) {
    for (let mote = 0; mote < 16; mote++) {
      const light = addLight(effects.scene, {
        shape: 'glow',
        colour,
        at: from,
        width: Between(90, 150),
        height: Between(40, 70),
      });
      effects.fly(light, from, to, Between(-26, 26), { ms: 300, delay: 100 + mote * 16 });
    }
  }
}

function pulse({ effects, actor, colour }: Flight): void {
  effects.gather(colour, actor.spot, actor.bulk * 1.5, { ms: WIND_UP_MS - 120 });
  effects.shockwave(colour, actor.spot, actor.bulk * 2.2, { ms: 420, delay: WIND_UP_MS - 120 });
}

function nova(flight: Flight): void {
  const { effects, actor, targets, colour } = flight;
  const from = actor.ship.muzzle();
  const delay = ULTIMATE_WIND_UP_MS - 120;
  for (const start of [0, 260, 520]) effects.gather(colour, from, 420, { ms: delay - start, delay: start });
  effects.flash({ shape: 'glow', colour, at: from, width: 2200, height: 60 }, { ms: 700, delay });
  effects.bloom(colour, from, 900, { ms: 700, delay });
  effects.shockwave(colour, from, 2400, { ms: 800, delay });
  for (const to of targets) {
    effects.line({ shape: 'beam', colour }, from, to, 130, { ms: 750, delay });
    effects.line({ shape: 'bolt', colour: 'white' }, from, to, 110, { ms: 520, delay });
  }
  recoil(flight, delay);
}

export const MOTIONS: Readonly<Record<Motion, (flight: Flight) => void>> = {
  beam,
  shots,
  missiles,
  wave,
  ram,
  stream,
  pulse,
  nova,
};
