import { leadersOf } from '../../battle/combat/roster.ts';
import { charge } from '../../battle/effects/charge.ts';
import { drawFire } from '../../battle/effects/draw-fire.ts';
import { flee } from '../../battle/effects/flee.ts';
import { hit } from '../../battle/effects/hit.ts';
import { imbine } from '../../battle/effects/imbine.ts';
import { shield } from '../../battle/effects/shield.ts';
import { summon, summonRefusal } from '../../battle/effects/summon.ts';
import { launchTurret, turretRefusal } from '../../battle/effects/turret.ts';
import {
  AbilityUsability,
  defineAbilities,
  type AbilityGroup,
  type AbilitySpec,
} from '../../battle/model/ability-data.ts';
import { hasStatus } from '../../battle/statuses/bearing.ts';
import { gunner } from './player/gunner.ts';

const summonDrone: AbilitySpec = {
  name: 'Summon Drone',
  target: 'hangar',
  motion: 'pulse',
  effects: [summon()],
  refuse: summonRefusal,
};

const chargeBanks: AbilitySpec = {
  name: 'Charge',
  target: 'none',
  motion: 'pulse',
  effects: [charge(25), shield(12)],
};

const master = defineAbilities('master', AbilityUsability.Role('Master'), {
  laser: {
    name: 'Laser',
    menu: 'Attack',
    cost: 5,
    target: 'foe',
    motion: 'beam',
    effects: [hit('rolled', { bonus: 3 })],
  },
  imbine: {
    name: 'Imbine',
    menu: 'Attack',
    cost: 5,
    target: 'anyone',
    motion: 'stream',
    effects: [imbine()],
  },
  missileBarrage: {
    name: 'Missile Barrage',
    menu: 'Attack',
    cost: 10,
    target: 'allFoes',
    motion: 'missiles',
    effects: [hit('rolled', { amount: 4 })],
  },
  gunnerDrone: {
    name: 'Gunner Drone',
    menu: 'Attack',
    cost: 15,
    target: 'foe',
    motion: 'pulse',
    effects: [launchTurret(gunner)],
    refuse: turretRefusal,
  },
  summonDrone,
  charge: chargeBanks,
  flee: {
    name: 'Flee',
    target: 'none',
    motion: 'pulse',
    effects: [flee()],
    refuse(scope, actor) {
      if (leadersOf(scope, 'enemy').length > 0) return 'There is no running from a boss.';
      return hasStatus(actor, 'fleeing') ? 'The jump is already plotted.' : undefined;
    },
  },
});

const boss = defineAbilities('boss', AbilityUsability.Role('Boss'), {
  summonDrone: { ...summonDrone, cooldown: 3 },
  // Left to its effects' own worth, a boss would never get as far as its ultimate.
  charge: { ...chargeBanks, cooldown: 2, appeal: () => 18 },
});

const all = defineAbilities('all', AbilityUsability.All, {
  drawFire: {
    name: 'Draw Fire',
    cooldown: 2,
    target: 'foe',
    motion: 'pulse',
    effects: [drawFire()],
    selfEffects: [shield(4)],
  },
});

/** The abilities that come with a role, or with being a ship at all. */
export const SHARED_ABILITIES: AbilityGroup[] = [{ ...master, leads: true }, boss, all];
