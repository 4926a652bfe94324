import { ignite } from '../hazards/fire.ts';
import { Aggressor, Chart, DeckRoot, Hunter, Stance, Vulnerable, Walker } from '../model/components.ts';
import { pick } from '../model/dice.ts';
import type { Blow, RoomHazard } from '../model/keys.ts';
import { DOORS, HUNTERS } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { tileOf } from '../space/body.ts';
import { setDoor } from '../space/doors.ts';
import { somewhereIn } from './fittings.ts';

const WILDFIRE = { rooms: 4, catchesOneIn: 3, life: seconds(90), vigour: 3 } as const;
const HAZARDOUS_ROOMS = 3;
const SICKLY_HEALTH = 66;
const SCORCHED_HEALTH = 60;
/** One in this many of the crew is lost to a Quantum blow. */
const VANISHING = 4;

export interface BlowData {
  readonly help: string;
  readonly hazard: string;
  /** Changes a deck whose garrison is in place. */
  shape(scope: DeckScope): void;
}

function someRooms(scope: DeckScope, count: number): number[] {
  const left = new Set(scope.plan.rooms.keys());
  left.delete(scope.plan.breach.room);
  return Array.from({ length: count }, () => pick(scope, [...left])).flatMap((room) =>
    room !== undefined && left.delete(room) ? [room] : [],
  );
}

function spoilRooms(scope: DeckScope, hazard: RoomHazard): void {
  for (const room of someRooms(scope, HAZARDOUS_ROOMS)) scope.root.edit(Chart).hazards[room] = hazard;
}

/** How the element of the blow that crippled a ship shapes its deck. */
export const BLOW_EFFECTS: Readonly<Record<Blow, BlowData>> = {
  plasma: {
    help: 'Fires scorch the crew and keep them busy.',
    hazard: 'They spread, and burn officers too.',
    shape(scope) {
      const caught = scope.world.select(HUNTERS).filter((_, index) => index % WILDFIRE.catchesOneIn === 1);
      const seats = someRooms(scope, WILDFIRE.rooms).flatMap((room) => somewhereIn(scope, room) ?? []);
      for (const seat of [...seats, ...caught.map(tileOf)]) ignite(scope, seat, WILDFIRE);
      for (const hand of caught) hand.edit(Vulnerable).health = SCORCHED_HEALTH;
    },
  },
  ion: {
    help: 'The turrets are dead.',
    hazard: 'So are the lights: nobody sees far.',
    shape({ root, world }) {
      root.edit(DeckRoot).dark = true;
      for (const turret of world.select(HUNTERS).filter((hand) => !hand.has(Walker))) {
        turret.remove(Aggressor).remove(Hunter).set(Stance, { stance: 'neutral' });
      }
    },
  },
  radiation: {
    help: 'The crew is sick, and starts a third down.',
    hazard: 'Hot rooms wear down whoever stays in them.',
    shape(scope) {
      for (const hand of scope.world.select(HUNTERS)) hand.edit(Vulnerable).health = SICKLY_HEALTH;
      spoilRooms(scope, 'hot');
    },
  },
  kinetic: {
    help: 'Every door is blown, even the armoury’s.',
    hazard: 'Holed rooms vent air, which slows and chokes.',
    shape(scope) {
      for (const door of scope.world.select(DOORS)) setDoor(scope, door, 'cut');
      spoilRooms(scope, 'vented');
    },
  },
  quantum: {
    help: 'One in four of the crew never existed.',
    hazard: 'The rest blink away when they are hurt.',
    shape({ world, crowd }) {
      for (const [index, hand] of world.select(HUNTERS).entries()) {
        if (index % VANISHING === VANISHING - 1) {
          crowd.remove(hand);
          world.destroy(hand);
        } else if (hand.has(Walker)) Object.assign(hand.edit(Vulnerable), { recourse: 'port', escapes: 1 });
      }
    },
  },
};
