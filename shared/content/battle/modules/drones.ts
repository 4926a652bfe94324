import { recall, remember } from '../../../battle/combat/memory.ts';
import { foesOf, friendsOf, homeOf, takesNoOrders, teamOf, weakest } from '../../../battle/combat/roster.ts';
import { hack } from '../../../battle/effects/hack.ts';
import { scathe } from '../../../battle/effects/splash.ts';
import { roundOf } from '../../../battle/effects/trait-effects.ts';
import { Controller, Hull } from '../../../battle/model/components.ts';
import type { Entity } from '../../../ecs/entity.ts';
import { costsNoAction, isFirstThisRound } from './parts.ts';
import { common, defineSchool, rare } from './school.ts';

const PACK_DAMAGE = 2;
const SCUTTLE_DAMAGE = 10;
const BOMB_DAMAGE = 10;
const BACKDOOR_HULL = 10;

const takeOver = hack();

export const drones = defineSchool(
  { key: 'drones', name: 'Drones', blurb: 'More ships and more actions, some of them borrowed.' },
  {
    catapult: common('Catapult', (announce) => ({
      text: 'Once a turn, Summon Drone costs no action.',
      performed: costsNoAction('catapult', announce, ({ target }) => target === 'hangar'),
    })),
    packLink: common('Pack Link', () => ({
      text: `A drone’s hits deal ${PACK_DAMAGE} more for each other drone that has hit the target this turn.`,
      reach: 'drones',
      landed: ({ scope, actor }, { target }) => remember(actor, `hit ${target.id}`, roundOf(scope)),
      deals(scope, { attacker, target }) {
        if (!target) return undefined;
        const pack = friendsOf(scope, attacker).filter(
          (drone) => recall(drone, `hit ${target.id}`) === roundOf(scope),
        );
        return { plus: PACK_DAMAGE * pack.length };
      },
    })),
    scuttlingCharge: common('Scuttling Charge', (announce) => ({
      text: `A drone or turret of yours that is destroyed deals ${SCUTTLE_DAMAGE} damage to every enemy.`,
      reach: 'drones',
      destroyed(scope, wreck) {
        announce(scope, wreck);
        scathe(scope, wreck, foesOf(scope, wreck), SCUTTLE_DAMAGE);
      },
    })),
    logicBomb: common('Logic Bomb', (announce) => ({
      text: `An enemy that you have Hacked takes ${BOMB_DAMAGE} damage as it goes back.`,
      menaces: (_, __, ship) => (homeOf(ship) === 'enemy' && teamOf(ship) === 'player' ? BOMB_DAMAGE : 0),
      on: {
        statusEnded(scope, rocket, { who, status }) {
          const captive = scope.world.get(who);
          if (status !== 'hacked' || homeOf(captive) !== 'enemy') return;
          announce(scope, captive);
          scathe(scope, rocket, [captive], BOMB_DAMAGE);
        },
      },
    })),
    commandRelay: rare('Command Relay', () => ({
      text: 'You have a fourth action each turn. The Rocket’s attacks deal a third less.',
      turnStart(scope) {
        scope.controllers.player.edit(Controller).limit++;
      },
      deals: () => ({ times: 2 / 3 }),
    })),
    backdoor: rare('Backdoor', (announce) => ({
      text: `Once a turn, after a drone attacks, the weakest small enemy with ${BACKDOOR_HULL} hull or less is Hacked.`,
      reach: 'drones',
      performed(use, { isAttack }) {
        const { scope, actor } = use;
        if (!isAttack || takesNoOrders(scope, actor)) return;
        const isOpen = (foe: Entity): boolean =>
          foe.get(Hull).points <= BACKDOOR_HULL && !takeOver.refuse?.(use, foe);
        const victim = weakest(foesOf(scope, actor).filter(isOpen));
        if (!victim || !isFirstThisRound(scope, 'backdoor')) return;
        announce(scope, victim);
        takeOver.apply(use, victim);
      },
    })),
  },
);
