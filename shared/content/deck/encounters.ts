import { itemAt } from '../../core/lists.ts';
import { Random } from '../../core/random.ts';
import { shuffled } from '../../core/shuffle.ts';
import { BLOWS, BOARDING_OBJECTIVES, STATIONS } from '../../deck/model/keys.ts';
import type { BoardingSetup, DefenceSetup, OfficerSetup } from '../../deck/model/setup.ts';
import { CLASSES } from './officers.ts';
import { OFFICER_TRAITS } from './traits.ts';

export const OBJECTIVES = [...BOARDING_OBJECTIVES, 'defend'] as const;
export type ObjectiveKey = (typeof OBJECTIVES)[number];

const NAMES =
  'Okoro Vasquez Lindqvist Tanaka Mbeki Rourke Szabo Achebe Quill Navarro Ishii Dunmore Petrov Halloran Sefu Marchetti'.split(
    ' ',
  );
const SPECIALISTS = ['brute', 'marksman', 'firebug', 'warden', 'turret'];
const RAIDING_SPECIALISTS = ['brute', 'firebug', 'grenadier', 'marksman'];
const RESERVES = ['cutthroat', 'cutthroat', 'brute', 'marksman', 'grenadier'];
/** A derelict was crippled by no blow of yours. */
const DERELICT_ODDS = 0.25;
/** At a strength of 1. */
const HEADCOUNT: Readonly<Record<ObjectiveKey, number>> = {
  clear: 11,
  loot: 9,
  sabotage: 9,
  rescue: 9,
  defend: 5,
};

/** One officer of each class, each with a name, a trait and a station. */
export function drawSquad(random: Random): OfficerSetup[] {
  const names = shuffled(random, NAMES);
  const traits = shuffled(random, OFFICER_TRAITS);
  const stations = shuffled(random, STATIONS);
  return CLASSES.map(({ key }, index) => ({
    name: itemAt(names, index),
    class: key,
    traits: [itemAt(traits, index).key],
    station: itemAt(stations, index),
  }));
}

/** Specialists and cutthroats by turns, so that any gang of them is mixed. */
function drawGang(random: Random, specialists: readonly string[], count: number): string[] {
  const order = shuffled(random, specialists);
  return Array.from({ length: count }, (_, index) =>
    index % 2 === 1 ? 'cutthroat' : itemAt(order, (index / 2) % order.length),
  );
}

/** A fight for this squad. `strength` scales the number of foes, and 1 is ordinary. */
export function drawEncounter(
  random: Random,
  mission: ObjectiveKey,
  squad: readonly OfficerSetup[],
  strength: number = 1,
): BoardingSetup | DefenceSetup {
  const count = Math.max(2, Math.round(HEADCOUNT[mission] * strength));
  if (mission === 'defend') {
    return {
      mission,
      squad,
      raiders: drawGang(random, RAIDING_SPECIALISTS, count),
      station: random.pick(STATIONS),
    };
  }
  const salvagers = random.pick([[], [], ['scrapper', 'scrapper']]);
  const garrison = ['captain', 'grenadier', ...drawGang(random, SPECIALISTS, count - 2), ...salvagers];
  return { mission, squad, garrison, reserves: RESERVES };
}

/** A whole fight from a seed, for a skirmish or the simulator. */
export function drawSkirmish(seed: string, objective?: ObjectiveKey): BoardingSetup | DefenceSetup {
  const random = Random.seeded(seed, 'deck encounter');
  const drawn = random.pick(OBJECTIVES);
  const setup = drawEncounter(random, objective ?? drawn, drawSquad(random));
  return setup.mission === 'defend' || random.fraction() < DERELICT_ODDS
    ? setup
    : { ...setup, blow: random.pick(BLOWS) };
}
