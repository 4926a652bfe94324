import { drawFire } from '../../../battle/effects/draw-fire.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { ifAble } from '../../../battle/effects/if-able.ts';
import { mountingHit } from '../../../battle/effects/mounting-hit.ts';
import { shield } from '../../../battle/effects/shield.ts';
import { scathe } from '../../../battle/effects/splash.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { Hull } from '../../../battle/model/components.ts';
import type { Effect, Use } from '../../../battle/model/effect.ts';

const GRUDGE_DAMAGE = 4;

function payback(least: number, hullPerPoint: number): Effect {
  function owed({ actor }: Use): number {
    const { points, max } = actor.get(Hull);
    return least + Math.floor((max - points) / hullPerPoint);
  }
  return mountingHit(
    null,
    owed,
    `That is ${least}, and 1 for every ${hullPerPoint} hull that Brick has lost.`,
  );
}

export const brick = defineCharacter({
  key: 'brick',
  name: 'Brick',
  role: 'Slave',
  blurb: 'Draws fire and hits back. Remembers every dent, and who made it.',
  hull: 40,
  element: 'kinetic',
  traits: [
    {
      key: 'grudge',
      name: 'Grudge',
      text: `Deals ${GRUDGE_DAMAGE} damage back for each hit that it takes.`,
      struck: (scope, bearer, attacker) => scathe(scope, bearer, [attacker], GRUDGE_DAMAGE),
    },
  ],
  abilities: {
    shoulder: {
      name: 'Shoulder',
      target: 'foe',
      motion: 'ram',
      effects: [hit('own', { scale: 0.8 })],
      upgrade: { effects: [hit('own', { scale: 0.8 }), ifAble(drawFire())], selfEffects: [shield(4)] },
    },
    comeOnThen: {
      name: 'Come On, Then',
      cooldown: 3,
      target: 'allFoes',
      motion: 'wave',
      effects: [drawFire()],
      selfEffects: [shield(14)],
      upgrade: { effects: [drawFire(), status('scrambled')] },
    },
    payback: {
      name: 'Payback',
      cooldown: 2,
      target: 'foe',
      motion: 'shots',
      effects: [payback(10, 2)],
      upgrade: { target: 'allFoes', motion: 'missiles', effects: [payback(5, 3)] },
    },
    huddle: {
      name: 'Huddle',
      cooldown: 2,
      target: 'otherFriend',
      motion: 'stream',
      effects: [shield(9)],
      selfEffects: [shield(9)],
      upgrade: { target: 'allFriends', motion: 'wave', selfEffects: [] },
    },
  },
});
