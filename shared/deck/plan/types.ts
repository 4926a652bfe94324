import type { DeepReadonly } from '../../ecs/component.ts';
import { z } from '../../zod.ts';
import { PROP_KINDS } from './props.ts';

export const ROOM_KINDS = [
  'bridge',
  'reactor',
  'hold',
  'bunks',
  'mess',
  'armoury',
  'brig',
  'workshop',
  'corridor',
  'gunnery',
  'hangar',
] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

/**
 * A `closed` door opens for anyone. The crew's are `locked` against the officers, and the officers' are
 * `sealed` against everyone else. One that is `cut` never shuts again.
 */
export const DOOR_STATES = ['open', 'closed', 'locked', 'sealed', 'cut'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

/** The characters of a plan's rows. */
export const TILES = { space: ' ', wall: '#', floor: '.', door: '+' } as const;

const whole = z.int().nonnegative();
const point = { x: whole, y: whole };
const rect = { ...point, width: whole, height: whole };

/** Its floor, without the walls around it. */
const room = z.strictObject({ ...rect, kind: z.enum(ROOM_KINDS) });

const door = z.strictObject({
  ...point,
  /** The way that its wall runs. */
  wall: z.enum(['horizontal', 'vertical']),
  /** Indices of the rooms on either side. */
  rooms: z.tuple([whole, whole]),
  /** How it starts. The view has its present state. */
  state: z.enum(DOOR_STATES),
});

const prop = z.strictObject({
  ...rect,
  kind: z.enum(PROP_KINDS),
  room: whole,
  /** The one of its tiles that a user stands beside. */
  front: z.strictObject(point),
});

/** The tile of outer wall where boarders come in, and the floor tile inside it. */
const breach = z.strictObject({ ...point, inside: z.strictObject(point), room: whole });

export const planSchema = z
  .strictObject({
    width: whole,
    height: whole,
    /** One character of `TILES` for each tile. Props stand on floor. */
    rows: z.array(z.string()),
    rooms: z.array(room).min(1),
    doors: z.array(door),
    props: z.array(prop),
    breach,
  })
  .refine(
    ({ width, height, rows }) => rows.length === height && rows.every((row) => row.length === width),
    'The rows do not fill the plan',
  );

/** A deck seen from above, with the bow to the right. It never changes during a fight. */
export type DeckPlan = DeepReadonly<z.output<typeof planSchema>>;
export type PlanRoom = DeckPlan['rooms'][number];
export type PlanDoor = DeckPlan['doors'][number];
export type PlanProp = DeckPlan['props'][number];
export type Breach = DeckPlan['breach'];
