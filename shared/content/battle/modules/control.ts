import { changeCharge } from '../../../battle/combat/reserves.ts';
import { friendsOf, homeOf } from '../../../battle/combat/roster.ts';
import { scathe } from '../../../battle/effects/splash.ts';
import { roundOf } from '../../../battle/effects/trait-effects.ts';
import { ION_STUN_PERCENT } from '../../../battle/model/elements.ts';
import { giveStatus, hasStatus } from '../../../battle/statuses/bearing.ts';
import { enemyById } from './parts.ts';
import { common, defineSchool, rare } from './school.ts';

const COIL_STUN_PERCENT = 20;
const COIL_LOSS = 2;
const ROD_CHARGE = 5;
const CHAIN_DAMAGE = 2;

export const control = defineSchool(
  { key: 'control', name: 'Control', blurb: 'An enemy that never acts needs no answer.' },
  {
    teslaCoil: common('Tesla Coil', () => ({
      text: `Your Ion hits stun ${ION_STUN_PERCENT + COIL_STUN_PERCENT}% of the time, but deal ${COIL_LOSS} less.`,
      reach: 'fleet',
      dials: { stunPercent: COIL_STUN_PERCENT },
      deals: (_, { element }) => (element === 'ion' ? { plus: -COIL_LOSS } : undefined),
    })),
    piledriver: common('Piledriver', () => ({
      text: 'Your hits deal 50% more to a Stunned enemy.',
      reach: 'fleet',
      deals: (_, { target }) => (target && hasStatus(target, 'stunned') ? { times: 1.5 } : undefined),
    })),
    chokeCollar: common('Choke Collar', () => ({
      text: 'A Hardened enemy’s attacks deal a quarter less.',
      reach: 'enemies',
      deals: (_, { attacker }) => (hasStatus(attacker, 'hardened') ? { times: 0.75 } : undefined),
    })),
    lightningRod: common('Lightning Rod', () => ({
      text: `The Rocket gains ${ROD_CHARGE}% charge whenever an enemy is Stunned, Hacked or Turned.`,
      on: {
        statusGained(scope, rocket, { who, status }) {
          if (scope.statuses[status].seizes && homeOf(scope.world.get(who)) === 'enemy')
            changeCharge(scope, rocket, ROD_CHARGE);
        },
      },
    })),
    tripMine: rare('Trip Mine', (announce) => ({
      text: 'An enemy that joins a battle under way is Stunned.',
      on: {
        arrived(scope, _, { who }) {
          const newcomer = enemyById(scope, who);
          if (!newcomer || roundOf(scope) === 0) return;
          announce(scope, newcomer);
          giveStatus(scope, newcomer, 'stunned');
        },
      },
    })),
    stormChain: rare('Storm Chain', (announce) => ({
      text: `When an enemy is Stunned, every other enemy takes ${CHAIN_DAMAGE} damage and is Ionised.`,
      on: {
        statusGained(scope, rocket, { who, status }) {
          const stunned = status === 'stunned' && enemyById(scope, who);
          if (!stunned) return;
          announce(scope, stunned);
          const others = friendsOf(scope, stunned);
          scathe(scope, rocket, others, CHAIN_DAMAGE);
          for (const other of others) giveStatus(scope, other, 'ionised');
        },
      },
    })),
  },
);
