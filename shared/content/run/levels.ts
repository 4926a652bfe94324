import { Catalogue } from '../../core/catalogue.ts';
import type { Level, Tuning } from '../../run/model/content.ts';

const normal: Level = {
  key: 'normal',
  name: 'Normal',
  text: 'The voyage as it is meant to be.',
  after: null,
  conditions: [],
  lead: 2,
  scrap: 30,
  dockRepair: 25,
  pricePercent: 100,
  offers: 3,
  garrisonPercent: 100,
  hazardPercent: 35,
  convalescence: 2,
};

const easy: Level = {
  ...normal,
  key: 'easy',
  name: 'Easy',
  text: 'Enemies hit more softly, garrisons are small, and the pirate fleet is slow.',
  conditions: ['gentle'],
  lead: 3,
  scrap: 60,
  garrisonPercent: 75,
};

const hard: Level = {
  ...normal,
  key: 'hard',
  name: 'Hard',
  text: 'Enemies hit harder.',
  conditions: ['fierce'],
};

interface Step extends Partial<Tuning> {
  readonly text: string;
  readonly rule?: string;
}

/** Each step keeps those below it, and Hard. */
const LADDER: readonly Step[] = [
  { text: 'Every battle past the first jump has a hazard.', hazardPercent: 100 },
  { text: 'Bosses start with fuller banks.', rule: 'primed' },
  { text: 'Injuries last four battles, and garrisons are larger.', convalescence: 4, garrisonPercent: 115 },
  { text: 'Enemies arrive with a shield.', rule: 'dugIn' },
  { text: 'The pirate fleet starts one step behind you.', lead: 1 },
  { text: 'A victory offers two rewards.', offers: 2 },
  { text: 'Enemies arrive Hardened.', rule: 'resolute' },
  { text: 'Docks mend less, and traders charge more.', dockRepair: 20, pricePercent: 120 },
  { text: 'Enemies hurt the Rocket as they die.', rule: 'spiteful' },
  { text: 'Enemies have more hull.', rule: 'plated' },
];

function climb(below: Level, { rule, ...step }: Step, index: number): Level {
  return {
    ...below,
    ...step,
    key: `ladder-${index + 1}`,
    name: `Ladder ${index + 1}`,
    // Any win from Normal up opens the ladder.
    after: index === 0 ? normal.key : below.key,
    conditions: rule ? [...below.conditions, rule] : below.conditions,
  };
}

const levels = [easy, normal, hard];
for (const [index, step] of LADDER.entries()) levels.push(climb(levels.at(-1) ?? hard, step, index));

/** From the easiest to the hardest. */
export const LEVELS = new Catalogue('difficulty', levels);
