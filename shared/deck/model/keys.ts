// The closed sets of names that setups, saves, events and views share.

export const OTHER_CIVS = ['pirates', 'salvagers', 'security'] as const;
export type OtherCiv = (typeof OTHER_CIVS)[number];
export type CivKey = 'officers' | OtherCiv;

export const STANCES = ['hostile', 'neutral'] as const;
export type StanceKey = (typeof STANCES)[number];

export const POSES = ['idle', 'walk', 'aim', 'fire', 'flinch', 'fall', 'work', 'eat', 'sleep'] as const;
export type Pose = (typeof POSES)[number];

export const BOARDING_OBJECTIVES = ['clear', 'loot', 'sabotage', 'rescue'] as const;
export type BoardingObjective = (typeof BOARDING_OBJECTIVES)[number];

/** The five objectives, and the three ways of using a deck that have none. */
export const MISSIONS = [...BOARDING_OBJECTIVES, 'defend', 'melee', 'loadTest', 'peace'] as const;
export type MissionKey = (typeof MISSIONS)[number];

export const STATIONS = ['helm', 'reactor', 'gunnery', 'hangar'] as const;
export type StationKey = (typeof STATIONS)[number];

/** The element of the blow that crippled a ship. */
export const BLOWS = ['quantum', 'kinetic', 'plasma', 'radiation', 'ion'] as const;
export type Blow = (typeof BLOWS)[number];

export const ROOM_HAZARDS = ['hot', 'vented'] as const;
export type RoomHazard = (typeof ROOM_HAZARDS)[number];

/** What someone does at low health. */
export const RECOURSES = ['flee', 'heal', 'port', 'none'] as const;
export type Recourse = (typeof RECOURSES)[number];

export const OUTCOMES = ['victory', 'defeat', 'withdrew'] as const;
export type DeckOutcome = (typeof OUTCOMES)[number];

export type BeamStyle = 'bolt' | 'pellets' | 'lance' | 'flame' | 'arc' | 'mend';
export type ScrollerStyle = 'damage' | 'heavy' | 'burn' | 'shock' | 'heal' | 'blocked';
export type BlastStyle = 'grenade' | 'swing' | 'fireball';
