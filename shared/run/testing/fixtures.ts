import { flee } from '../../battle/effects/flee.ts';
import { hit } from '../../battle/effects/hit.ts';
import { launchPod, podRefusal } from '../../battle/effects/pod.ts';
import { defineBattleContent } from '../../battle/model/content.ts';
import { move, raider, ship, shot, tyrant } from '../../battle/testing/fixtures.ts';
import { pod } from '../../content/battle/pirates/pod.ts';
import { RUN_CONTENT } from '../../content/run/content.ts';
import { Catalogue } from '../../core/catalogue.ts';
import { STATIONS } from '../../deck/model/keys.ts';
import type { Level, RunContent, Sector } from '../model/content.ts';

// A small voyage with round numbers, so that a test shows one rule and outlives a rebalance. Its decks are the game's.

const finisher = (element) => move(element ?? 'ram', [hit(element, { amount: 999 })], { target: 'allFoes' });
const rocket = ship(
  'Rocket',
  [...['plasma', 'ion', null].map(finisher), move('flee', [flee()], { target: 'none' })],
  {
    role: 'Master',
  },
);
const drones = ['A', 'B', 'C', 'D', 'E', 'F'].map((name) =>
  ship(
    name,
    ['Jab', 'Poke'].map((jab) => move(jab, shot.effects, { upgrade: {} })),
    { role: 'Slave', hull: 30, blurb: 'A drone.' },
  ),
);
const boarders = move('Boarders', [launchPod(pod)], { target: 'none', refuse: podRefusal });
const galleon = ship('Galleon', [boarders], { build: 'capital', element: 'kinetic' });
const warlord = { ...tyrant, traits: [{ key: 'grim', name: 'Grim', text: 'It frowns.' }] };

const condition = (key, kind, rest = {}) => ({ key, kind, reach: 'rocket', name: key, text: key, ...rest });
const modules = Array.from({ length: 16 }, (_, index) =>
  condition(`m${index}`, 'module', {
    rarity: index < 10 ? 'common' : 'rare',
    school: index % 2 === 0 ? 'even' : 'odd',
  }),
);
const fog = condition('fog', 'hazard');
const destroy = condition('destroy', 'objective');
const escort = condition('escort', 'objective', { decides: () => undefined });
const rules = [condition('ambush', 'rule'), condition('cruel', 'rule'), fog, destroy, escort];

const encounter = (key, opening, objective = destroy) => ({
  key,
  name: key,
  region: '',
  brief: '',
  sky: '',
  opening,
  conditions: [objective],
});
const fights = {
  battles: [
    encounter('patrol', [raider]),
    encounter('convoy', [raider], escort),
    ...['first', 'second', 'third'].map((key) =>
      encounter(`${key} galleon`, [galleon, raider], key === 'first' ? destroy : escort),
    ),
  ],
  elites: [encounter('flagship', [galleon, raider, raider])],
  bosses: [encounter('warlord', [warlord])],
};

const sector = (key: string): Sector => ({
  key,
  name: key,
  story: '',
  garrison: 1,
  derelicts: ['Wreck'],
  hazards: [fog],
  ...fights,
});

const plain: Level = {
  key: 'plain',
  name: 'Plain',
  text: '',
  after: null,
  conditions: [],
  lead: 2,
  scrap: 100,
  dockRepair: 30,
  pricePercent: 100,
  offers: 3,
  garrisonPercent: 100,
  hazardPercent: 0,
  convalescence: 2,
};

export const story = (...changes) => [{ story: 'So it goes.', changes }];
export const happening = (key, choices = [{ label: 'Go on', outcomes: story() }], rest = {}) => ({
  key,
  title: key,
  story: '',
  choices,
  ...rest,
});

/** `tuning` changes its one level. */
export function fixtureContent(tuning: Partial<Level> = {}): RunContent {
  return {
    ...RUN_CONTENT,
    battle: defineBattleContent(
      [rocket, ...drones, raider, galleon, warlord, pod],
      [],
      [...modules, ...rules, ...STATIONS.map((key) => condition(key, 'station'))],
    ),
    encounters: new Catalogue('encounter', Object.values(fights).flat()),
    sectors: [sector('near'), sector('far')],
    levels: new Catalogue('level', [{ ...plain, ...tuning }]),
    rockets: new Catalogue('rocket', [{ key: rocket.key, drones: ['A', 'B', 'C'] }]),
    modules: new Catalogue('module', modules),
    events: new Catalogue('event', [happening('lull')]),
    remarks: { A: { victory: ['Ha.'] }, medic: { officerLost: ['Oh no.'] } },
    finds: { ...RUN_CONTENT.finds, drones: drones.map(({ key }) => key) },
    ambushRule: 'ambush',
  };
}

export const SETUP = {
  id: 'run',
  seed: 'test',
  level: plain.key,
  rocket: rocket.key,
  drones: ['A', 'B', 'C'],
};
