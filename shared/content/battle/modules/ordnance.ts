import { costOf } from '../../../battle/abilities/cost.ts';
import { resolveAbility } from '../../../battle/abilities/resolve.ts';
import { changeCharge, chargeOf } from '../../../battle/combat/reserves.ts';
import { foesOf, membersOf } from '../../../battle/combat/roster.ts';
import { strike } from '../../../battle/combat/strike.ts';
import { scathe } from '../../../battle/effects/splash.ts';
import { fireTurret } from '../../../battle/effects/turret.ts';
import { Banks } from '../../../battle/model/components.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import { hasStatus } from '../../../battle/statuses/bearing.ts';
import type { Entity } from '../../../ecs/entity.ts';
import { gunner } from '../player/gunner.ts';
import { costsNoAction, rocketOf } from './parts.ts';
import { common, defineSchool, rare } from './school.ts';

const BARRAGE = 'master.missileBarrage';
const FLAK_COVER = 2;
const AUTOLOADER_CHARGE = 60;

function turretOf(scope: BattleScope): Entity | undefined {
  return membersOf(scope, 'player').find((ship) => ship.has(gunner.id));
}

export const ordnance = defineSchool(
  { key: 'ordnance', name: 'Ordnance', blurb: 'Missiles and turrets, firing while you do something else.' },
  {
    clusterRack: common('Cluster Rack', (announce) => ({
      text: 'After a Missile Barrage, every enemy takes 1 damage for each enemy in the fight.',
      performed({ scope, actor }, { key }) {
        if (key !== BARRAGE) return;
        const foes = foesOf(scope, actor);
        announce(scope, actor);
        scathe(scope, actor, foes, foes.length);
      },
    })),
    dropRail: common('Drop Rail', (announce) => ({
      text: 'Once a turn, Gunner Drone costs no action.',
      performed: costsNoAction('dropRail', announce, ({ key }) => key === 'master.gunnerDrone'),
    })),
    tracerBelt: common('Tracer Belt', () => ({
      text: 'Each of the Gunner’s shots also counts as a hit of the Rocket’s element, for no damage.',
      reach: 'drones',
      landed(use, { target, element }) {
        const rolled = rocketOf(use.scope)?.get(Banks).element;
        if (rolled && element === null && use.actor.has(gunner.id)) strike(use, target, rolled, 0);
      },
    })),
    flakCannon: common('Flak Cannon', () => ({
      text: `While the Gunner is out, hits on the Rocket deal ${FLAK_COVER} less.`,
      takes: (scope, { cause }) =>
        cause === 'attack' && turretOf(scope) ? { plus: -FLAK_COVER } : undefined,
    })),
    fireDirector: rare('Fire Director', () => ({
      text: 'Whenever the Rocket attacks, the Gunner fires too.',
      attacked(scope) {
        const turret = turretOf(scope);
        if (turret) fireTurret(scope, turret);
      },
    })),
    autoloader: rare('Autoloader', (announce) => ({
      text: `As your turn ends with ${AUTOLOADER_CHARGE}% charge or more, the Rocket fires a Missile Barrage, and pays for it.`,
      turnEnd(scope, actor) {
        const foes = foesOf(scope, actor);
        if (chargeOf(actor) < AUTOLOADER_CHARGE || hasStatus(actor, 'stunned') || foes.length === 0) return;
        const barrage = scope.content.abilities.get(BARRAGE);
        announce(scope, actor);
        changeCharge(scope, actor, -costOf({ scope, actor }, barrage));
        resolveAbility({ scope, actor }, barrage, foes);
      },
    })),
  },
);
