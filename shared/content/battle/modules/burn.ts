import { recall, remember } from '../../../battle/combat/memory.ts';
import { changeCharge } from '../../../battle/combat/reserves.ts';
import { foesOf, membersOf, sturdiest } from '../../../battle/combat/roster.ts';
import { scathe } from '../../../battle/effects/splash.ts';
import { giveStatus, hasStatus, statusWorth } from '../../../battle/statuses/bearing.ts';
import { enemyById } from './parts.ts';
import { common, defineSchool, rare } from './school.ts';

const BELLOWS_DAMAGE = 6;
const THERMOCOUPLE_CHARGE = 5;
const FLASHOVER_DAMAGE = 8;

export const burn = defineSchool(
  { key: 'burn', name: 'Burn', blurb: 'Set everything alight, and keep it that way.' },
  {
    pilotLight: common('Pilot Light', (announce) => ({
      text: 'As your turn starts, the sturdiest enemy that can catch fire starts Burning.',
      turnStart(scope, rocket) {
        const tinder = sturdiest(
          foesOf(scope, rocket).filter((foe) => statusWorth(scope, foe, 'burning') !== 0),
        );
        if (!tinder) return;
        announce(scope, tinder);
        giveStatus(scope, tinder, 'burning');
      },
    })),
    bellows: common('Bellows', () => ({
      text: `Your Plasma hits deal ${BELLOWS_DAMAGE} more to a Burning enemy.`,
      reach: 'fleet',
      deals: (_, { element, target }) =>
        element === 'plasma' && target && hasStatus(target, 'burning') ? { plus: BELLOWS_DAMAGE } : undefined,
    })),
    thermocouple: common('Thermocouple', () => ({
      text: `The Rocket gains ${THERMOCOUPLE_CHARGE}% charge each time an enemy takes damage from Burning.`,
      on: {
        damaged(scope, rocket, { who, cause }) {
          if (cause === 'burn' && enemyById(scope, who)) changeCharge(scope, rocket, THERMOCOUPLE_CHARGE);
        },
      },
    })),
    heatHaze: common('Heat Haze', () => ({
      text: 'A Burning enemy’s attacks deal a third less.',
      reach: 'enemies',
      deals: (_, { attacker }) => (hasStatus(attacker, 'burning') ? { times: 2 / 3 } : undefined),
    })),
    thermite: rare('Thermite', () => ({
      text: 'Burning deals double damage, to your ships too.',
      reach: 'everyone',
      takes: (_, { cause }) => (cause === 'burn' ? { times: 2 } : undefined),
    })),
    flashover: rare('Flashover', (announce) => ({
      text: `When a Burning enemy falls, every other enemy takes ${FLASHOVER_DAMAGE} damage and starts Burning.`,
      reach: 'enemies',
      on: {
        // A wreck has no statuses, so the fire is noted as the last blow lands.
        damaged(_, enemy, { who }) {
          if (who === enemy.id) remember(enemy, 'alight', Number(hasStatus(enemy, 'burning')));
        },
      },
      destroyed(scope, wreck) {
        if (recall(wreck, 'alight') === 0) return;
        announce(scope, wreck);
        const others = membersOf(scope, 'enemy');
        scathe(scope, wreck, others, FLASHOVER_DAMAGE);
        for (const other of others) giveStatus(scope, other, 'burning');
      },
    })),
  },
);
