import { changeCharge, raiseShield } from '../../battle/combat/reserves.ts';
import { onArrival } from '../../battle/effects/trait-effects.ts';
import type { Condition } from '../../battle/model/triggers.ts';
import { giveStatus } from '../../battle/statuses/bearing.ts';
import { marksOn } from './modules/parts.ts';

const HELM_SHIELD = 2;
const REACTOR_CHARGE = 5;
const GUNNERY_DAMAGE = 2;

/** Each is keyed by its station. */
export const STATION_BONUSES: readonly Condition[] = [
  {
    key: 'helm',
    kind: 'station',
    reach: 'rocket',
    name: 'Helm',
    text: `The Rocket gains a shield of ${HELM_SHIELD} as your turn starts.`,
    turnStart: (scope, rocket) => raiseShield(scope, rocket, HELM_SHIELD),
  },
  {
    key: 'reactor',
    kind: 'station',
    reach: 'rocket',
    name: 'Reactor',
    text: `The Rocket gains ${REACTOR_CHARGE}% charge as your turn starts.`,
    turnStart: (scope, rocket) => changeCharge(scope, rocket, REACTOR_CHARGE),
  },
  {
    key: 'gunnery',
    kind: 'station',
    reach: 'rocket',
    name: 'Gunnery',
    text: `The Rocket’s hits deal ${GUNNERY_DAMAGE} more to an enemy that bears a mark.`,
    deals: (_, { target }) => (target && marksOn(target) > 0 ? { plus: GUNNERY_DAMAGE } : undefined),
  },
  {
    key: 'hangar',
    kind: 'station',
    reach: 'drones',
    name: 'Hangar',
    text: 'Each drone is Overcharged as it is launched.',
    ...onArrival((scope, drone) => giveStatus(scope, drone, 'overcharged')),
  },
];
