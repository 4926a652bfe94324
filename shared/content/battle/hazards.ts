import { abilityInProgress } from '../../battle/abilities/principal.ts';
import { recall, remember } from '../../battle/combat/memory.ts';
import { harm } from '../../battle/effects/harm.ts';
import { announce, applyToSelf, holdsBerth, roundOf } from '../../battle/effects/trait-effects.ts';
import { Hull, InPlay } from '../../battle/model/components.ts';
import type { BattleScope } from '../../battle/model/scope.ts';
import type { Condition, Reflex, Trait } from '../../battle/model/triggers.ts';
import { giveStatus } from '../../battle/statuses/bearing.ts';
import { Entity } from '../../ecs/entity.ts';

const WEATHER_ROUNDS = 3;
const FLARE_DAMAGE = 7;
const SOAK_DAMAGE = 4;
const UNDERTOW_HULL = 8;

const hazard = { kind: 'hazard', reach: 'everyone' } as const;

/** The player's turns before the next third round opens, this one included. */
function turnsToWeather(scope: BattleScope): number {
  return WEATHER_ROUNDS - (Math.max(1, roundOf(scope)) % WEATHER_ROUNDS);
}

/** It strikes as every third round opens, while the shields of the round before are still up. */
function weather(strikes: Reflex): Pick<Trait, 'counter' | 'on'> {
  return {
    counter: turnsToWeather,
    on: {
      turn(scope, bearer, { team, round }) {
        if (team === 'player' && round % WEATHER_ROUNDS === 0) strikes(scope, bearer);
      },
    },
  };
}

export const rustFog: Condition = {
  ...hazard,
  key: 'rustFog',
  name: 'Rust Fog',
  text: 'The first hit on each ship in a round deals half. Open with a small hit, and stay on one target.',
  takes: (scope, { target, cause }) =>
    cause === 'attack' && recall(target, 'sighted') !== roundOf(scope) ? { times: 0.5 } : undefined,
  struck: (scope, bearer) => remember(bearer, 'sighted', roundOf(scope)),
};

export const ionSquall: Condition = {
  ...hazard,
  key: 'ionSquall',
  name: 'Ion Squall',
  text: 'As every third round opens, every ship is Ionised: no shields, and a reaction waiting on each enemy.',
  ...weather((scope, bearer) => giveStatus(scope, bearer, 'ionised')),
};

export const solarFlare: Condition = {
  ...hazard,
  key: 'solarFlare',
  name: 'Solar Flare',
  text: `As every third round opens, every ship with no shield left takes ${FLARE_DAMAGE}.`,
  ...weather((scope, bearer) => {
    if (bearer.get(Hull).shield > 0) return;
    announce(scope, bearer, 'Solar Flare');
    applyToSelf(scope, bearer, harm(FLARE_DAMAGE));
  }),
  menaces: (scope, bearer, victim) => (bearer === victim && turnsToWeather(scope) === 1 ? FLARE_DAMAGE : 0),
};

export const heatSoak: Condition = {
  ...hazard,
  key: 'heatSoak',
  name: 'Heat Soak',
  text: `A ship that makes the same attack as it made last takes ${SOAK_DAMAGE}.`,
  attacked(scope, bearer) {
    const weapon = abilityInProgress(scope);
    if (weapon?.parent !== bearer || !bearer.has(InPlay)) return;
    const isRepeat = recall(bearer, 'hotWeapon') === weapon.id;
    remember(bearer, 'hotWeapon', weapon.id);
    if (!isRepeat) return;
    announce(scope, bearer, 'Heat Soak');
    applyToSelf(scope, bearer, harm(SOAK_DAMAGE));
  },
};

function pulsarPercent(scope: BattleScope): number {
  return Math.max(1, roundOf(scope)) % 2 === 0 ? 150 : 50;
}

export const pulsar: Condition = {
  ...hazard,
  key: 'pulsar',
  name: 'Pulsar',
  text: 'Every attack deals half in odd rounds, and 50% more in even ones. Prepare in the dark, and strike in the light.',
  counter: pulsarPercent,
  deals: (scope) => ({ times: pulsarPercent(scope) / 100 }),
};

function isSinking(ship: Entity): boolean {
  return holdsBerth(ship) && ship.get(Hull).points <= UNDERTOW_HULL;
}

export const undertow: Condition = {
  ...hazard,
  key: 'undertow',
  name: 'Undertow',
  text: `A drone or small enemy that starts its turn with ${UNDERTOW_HULL} hull or less is dragged down.`,
  turnStart(scope, bearer) {
    if (!isSinking(bearer)) return;
    const { points, shield } = bearer.get(Hull);
    announce(scope, bearer, 'Undertow');
    applyToSelf(scope, bearer, harm(points + shield));
  },
  menaces: (_, bearer, victim) => (bearer === victim && isSinking(bearer) ? UNDERTOW_HULL : 0),
};
