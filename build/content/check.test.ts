import { expect, test } from 'vitest';
import { ship } from '../../shared/battle/testing/fixtures.ts';
import { Catalogue } from '../../shared/core/catalogue.ts';
import { contentFaults } from './check.ts';
import { GAME } from './inventory.ts';

test('the game’s content has no faults', () => {
  expect(contentFaults(GAME)).toEqual([]);
});

// Each fixture is the game with one thing broken.

const first = (catalogue) => catalogue.all[0];
const listOf = (entries) => new Catalogue('entry', entries);
const plus = (catalogue, fields) =>
  listOf([...catalogue.all, { ...first(catalogue), key: 'odd', ...fields }]);
const withEntry = (field, fields) => ({ [field]: plus(GAME[field], fields) });
const inBattle = (field, fields) => ({
  battle: { ...GAME.battle, [field]: plus(GAME.battle[field], fields) },
});
const onDeck = (field, fields) => ({ deck: { ...GAME.deck, [field]: plus(GAME.deck[field], fields) } });
const withSector = (fields) => ({
  sectors: [...GAME.sectors, { ...GAME.sectors[0], key: 'odd', ...fields }],
});
const withAchievement = (fields) => ({ achievements: [{ ...GAME.achievements[0], key: 'odd', ...fields }] });
const withChoice = (fields) =>
  withEntry('events', { choices: [{ label: 'Go', outcomes: [{ story: 'Gone.', changes: [] }], ...fields }] });
const withChange = (change) => withChoice({ outcomes: [{ story: 'Gone.', changes: [change] }] });
const withFinds = (finds) => ({ finds: { ...GAME.finds, ...finds } });
const withArt = (kind, drawings) => ({ art: { ...GAME.art, [kind]: drawings } });
const nothing = { key: 'nothing' };
const KEYED_CHANGES =
  'module loseModule drone upgrade wreckStation weapon trait injure battle boarding scrap'.split(' ');

const DANGLING = [
  ...KEYED_CHANGES.map((kind) => [
    `event "odd" names an unknown ${kind} "nothing"`,
    withChange({ kind, ...nothing }),
  ]),
  [
    'event "odd" names an unknown class "cook"',
    withChange({ kind: 'recruit', recruit: { class: 'cook', traits: [] } }),
  ],
  ['event "odd" names an unknown class "captain"', withChoice({ needs: { officer: 'captain' } })],
  ['event "odd" names an unknown trait "limp"', withChoice({ needs: { trait: 'limp' } })],
  ['event "odd" names an unknown drone "reaver"', withChoice({ needs: { drone: 'reaver' } })],
  ['event "odd" names an unknown sector "nothing"', withEntry('events', { sectors: ['nothing'] })],
  ['sector "odd" names an unknown encounter "nothing"', withSector({ elites: [nothing] })],
  ['sector "odd" names an unknown condition "nothing"', withSector({ hazards: [nothing] })],
  ['encounter "odd" names an unknown ship "nothing"', withEntry('encounters', { waiting: [nothing] })],
  ['level "odd" names an unknown condition "nothing"', withEntry('levels', { conditions: ['nothing'] })],
  ['level "odd" names an unknown level "nothing"', withEntry('levels', { after: 'nothing' })],
  ['achievement "odd" names an unknown rocket or drone "nothing"', withAchievement({ unlocks: 'nothing' })],
  ['rocket "odd" names an unknown drone "nothing"', withEntry('rockets', { drones: ['nothing'] })],
  ['the run names an unknown rocket "odd"', withEntry('rockets', {})],
  ['the run names an unknown weapon "nothing"', withFinds({ weapons: ['nothing'] })],
  ['the run names an unknown condition "nothing"', { ambushRule: 'nothing' }],
  ['a remark names an unknown speaker "odd"', { remarks: { odd: {} } }],
  ['speaker "blitz" names an unknown occasion "tea"', { remarks: { blitz: { tea: ['No.'] } } }],
];

const UNDRAWN = [
  ['ship "odd" is not drawn', inBattle('characters', {})],
  ['module "odd" is not drawn', withEntry('modules', {})],
  ['event "odd" is not drawn', withEntry('events', {})],
  ['sky "odd" is not drawn', withSector({})],
  ['sky "nothing" is not drawn', withEntry('encounters', { sky: 'nothing' })],
  ['icon "nothing" is not drawn', inBattle('characters', { traits: [{ ...nothing, name: 'A', text: 'B' }] })],
  ['icon "odd" is not drawn', inBattle('conditions', { kind: 'hazard' })],
  ['figure "odd" is not drawn', onDeck('fighters', { skill: undefined })],
  ['portrait "odd-2" is not drawn', onDeck('fighters', {})],
  ['weapon "carbine" is not drawn', withArt('weapon', {})],
];

const UNWRITTEN = [
  ['ship "odd" lacks text', inBattle('characters', { blurb: ' ' })],
  ['ability "odd" lacks text', inBattle('abilities', { name: '' })],
  ['condition "odd" lacks text', inBattle('conditions', { text: '' })],
  ['encounter "odd" lacks text', withEntry('encounters', { brief: '' })],
  ['fighter "odd" lacks text', onDeck('fighters', { blurb: '' })],
  ['weapon "odd" lacks text', onDeck('weapons', { name: '' })],
  ['trait "odd" lacks text', onDeck('traits', { blurb: '' })],
  ['sector "odd" lacks text', withSector({ story: '' })],
  ['level "odd" lacks text', withEntry('levels', { text: '' })],
  ['achievement "odd" lacks text', withAchievement({ text: '' })],
  ['event "odd" lacks text', withChoice({ outcomes: [{ story: '', changes: [] }] })],
  ['speaker "blitz" lacks text', { remarks: {} }],
];

const TOO_FEW = [
  ['there are 1 rockets, and should be 3', { rockets: listOf([first(GAME.rockets)]) }],
  ['there are 0 modules, and should be 45', { modules: listOf([]) }],
  ['there are 0 events, and should be 30', { events: listOf([]) }],
  ['there are 0 bosses, and should be 6', { battle: { ...GAME.battle, characters: listOf([]) } }],
  ['there are 0 deck enemies, and should be 8', { deck: { ...GAME.deck, fighters: listOf([]) } }],
];

const UNREACHED = [
  ['no run reaches encounter "odd"', withEntry('encounters', {})],
  ['no run reaches ship "odd"', inBattle('characters', ship('odd'))],
  ['no run reaches condition "odd"', inBattle('conditions', {})],
  ['no run reaches fighter "odd"', onDeck('fighters', { civ: 'pirates', skill: undefined })],
  ['no run reaches level "odd"', withEntry('levels', { after: 'odd' })],
  ['no run reaches event "odd"', withEntry('events', { sectors: [] })],
  ['no run reaches part of event "odd"', withChoice({ needs: { reputation: 99 } })],
  ['no run reaches picture of module "odd"', withArt('module', { odd: {} })],
];

const DEAD_ENDS = [
  ['event "odd" has no choice that is always open', withChoice({ cost: 1 })],
  ['event "odd" has no choice that is always open', withChange({ kind: 'loseModule' })],
  [
    'event "odd" has odds that add up to 90 for "Go"',
    withChoice({ outcomes: [{ percent: 90, story: 'A', changes: [] }] }),
  ],
  ['sector "odd" has no ambushes', withSector({ battles: [] })],
  ['sector "odd" has no derelicts', withSector({ derelicts: [] })],
  ['rocket "odd" needs 3 different drones', withEntry('rockets', { drones: ['blitz', 'blitz', 'lauren'] })],
  [
    'a new player has too little unlocked to start a run',
    { achievements: GAME.rockets.all.map(({ key }) => ({ ...GAME.achievements[0], unlocks: key })) },
  ],
];

test.for([...DANGLING, ...UNDRAWN, ...UNWRITTEN, ...TOO_FEW, ...UNREACHED, ...DEAD_ENDS])(
  'it finds that %s',
  ([fault, breakage]) => {
    expect(contentFaults({ ...GAME, ...breakage })).toContain(fault);
  },
);
