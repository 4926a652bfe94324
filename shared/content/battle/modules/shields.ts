import { raiseShield } from '../../../battle/combat/reserves.ts';
import { takesNoOrders } from '../../../battle/combat/roster.ts';
import { scathe } from '../../../battle/effects/splash.ts';
import { Hull, InPlay, Spent } from '../../../battle/model/components.ts';
import { hasStatus } from '../../../battle/statuses/bearing.ts';
import { costsNoAction, enemyById } from './parts.ts';
import { common, defineSchool, rare } from './school.ts';

const SHIELD_PER_POINT = 4;
const MOST_RAM_DAMAGE = 6;
const STANDBY_SHIELD = 7;
const CANOPY_SHIELD = 8;

export const shields = defineSchool(
  { key: 'shields', name: 'Shields', blurb: 'Let them shoot, and make them sorry.' },
  {
    mirrorPlate: common('Mirror Plate', (announce) => ({
      text: 'An enemy whose hit lands on one of your shields takes what the shield stopped.',
      on: {
        damaged(scope, rocket, { who, source, cause, absorbed }) {
          if (cause !== 'attack' || source === null || absorbed === 0 || enemyById(scope, who)) return;
          const attacker = enemyById(scope, source);
          if (!attacker?.has(InPlay)) return;
          announce(scope, attacker);
          scathe(scope, rocket, [attacker], absorbed);
        },
      },
    })),
    ramProw: common('Ram Prow', () => ({
      text: `Your ships’ hits deal 1 more for every ${SHIELD_PER_POINT} of their own shield, up to ${MOST_RAM_DAMAGE}.`,
      reach: 'fleet',
      deals: (_, { attacker }) => ({
        plus: Math.min(MOST_RAM_DAMAGE, Math.floor(attacker.get(Hull).shield / SHIELD_PER_POINT)),
      }),
    })),
    standbyScreen: common('Standby Screen', () => ({
      text: `As your turn ends, each of your ships that could act and has not gains a shield of ${STANDBY_SHIELD}.`,
      reach: 'fleet',
      turnEnd(scope, ship) {
        if (!ship.has(Spent) && !hasStatus(ship, 'stunned') && !takesNoOrders(scope, ship))
          raiseShield(scope, ship, STANDBY_SHIELD);
      },
    })),
    glassCanopy: common('Glass Canopy', () => ({
      text: `The Rocket gains a shield of ${CANOPY_SHIELD} as your turn starts. With no shield, it takes 50% more from hits.`,
      turnStart: (scope, rocket) => raiseShield(scope, rocket, CANOPY_SHIELD),
      takes: (_, { target, cause }) =>
        cause === 'attack' && target.get(Hull).shield === 0 ? { times: 1.5 } : undefined,
    })),
    holdingField: rare('Holding Field', () => ({
      text: 'The Rocket’s shield no longer drops as your turn starts.',
      dials: { keepsShield: 1 },
    })),
    decoyBeacon: rare('Decoy Beacon', (announce) => ({
      text: 'Once a turn, Draw Fire costs no action.',
      reach: 'fleet',
      performed: costsNoAction('decoyBeacon', announce, ({ key }) => key === 'all.drawFire'),
    })),
  },
);
