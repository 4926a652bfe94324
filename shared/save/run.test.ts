import { expect, test } from 'vitest';
import { Battle } from '../battle/battle.ts';
import { battleDice } from '../battle/combat/rolls.ts';
import { Terms } from '../battle/model/components.ts';
import { openingState } from '../battle/watched-battle.ts';
import { Deck } from '../deck/deck.ts';
import { credit } from '../run/profile.ts';
import { Run } from '../run/run.ts';
import { act, GALLEON, trip, waitForBoarders } from '../run/testing/trip.ts';
import { openingDeck } from './deck.ts';
import { readDocument, writeDocument } from './document.ts';
import { NEW_PROFILE, PROFILE_FORMAT, runFormat } from './run.ts';

const through = (format, content) => readDocument(format, writeDocument(format, content));
const saveOf = ({ run }, rest = {}) => ({
  seed: 'test',
  savedAt: 0,
  run: run.snapshot(),
  battle: null,
  deck: null,
  isClosed: false,
  ...rest,
});

test.for([
  ['map', (journey) => journey],
  ['battle', (journey) => journey.jump()],
  ['surrender', (journey) => journey.jump().endBattle({ crippled: GALLEON, surrendered: ['Raider'] })],
  ['tidings', (journey) => journey.suffer({ kind: 'loseOfficer' }, { kind: 'recruit' })],
  ['hulk', (journey) => journey.visit('derelict')],
  ['boarding', (journey) => journey.visit('derelict').choose('Board it')],
  ['refit', (journey) => journey.given(...Array.from({ length: 7 }, () => ({ kind: 'module' })))],
  ['ending', (journey) => journey.send({ type: 'abandon' })],
  ...['shop', 'dock', 'event'].map((kind) => [kind, (journey) => journey.visit(kind)]),
])('a run saved at its %s comes back the same', ([kind, reach]) => {
  const journey = reach(trip());
  const run = new Run(journey.content).restore(
    through(runFormat(journey.content), saveOf(journey)).content.run,
  );
  expect(journey.at).toBe(kind);
  expect([run.view(), run.fight, run.record]).toEqual([journey.view, journey.run.fight, journey.run.record]);
});

test('a run saved in a defence goes back to the same battle, with the sabotage and the injuries', () => {
  const journey = trip().engage('first galleon');
  const { content } = journey;
  const { fleet, encounter, terms, seed } = journey.run.fight;
  const stopped = waitForBoarders(journey.openBattle());
  journey.run.takeBattle(stopped);
  // Wounded officers against a crowd lose the station, whatever the deck's tuning.
  const { setup, name } = journey.run.fight;
  const hopeless = {
    ...setup,
    raiders: Array(16).fill('cutthroat'),
    squad: setup.squad.map((officer) => ({ ...officer, health: 1 })),
  };
  const state = {
    ...openingState(content.battle, fleet, encounter, terms),
    world: stopped.snapshot(),
    encounter: encounter.key,
    log: [],
  };

  const saved = through(
    runFormat(content),
    saveOf(journey, { battle: state, deck: openingDeck(content.deck, hopeless, seed, name) }),
  ).content;
  const run = new Run(content).restore(saved.run);
  const deck = Deck.restore(content.deck, saved.deck.snapshot);
  while (deck.outcome === null) deck.tick();
  run.takeDeck(deck.result());
  run.command({ type: 'choose', option: 0 });
  const battle = new Battle(content.battle, battleDice(run.fight.seed)).restore(saved.battle.world);
  battle.resume(run.sabotageFor(battle));

  const { stations, officers } = run.view();
  expect(run.fight.seed).toBe(seed);
  expect(battle.fleetAfter()).toEqual(stopped.fleetAfter());
  expect(stations.find(({ key }) => key === setup.station).trouble).toBe('wrecked');
  expect(officers.some(({ injury }) => injury)).toBe(true);
  expect(battle.scope.root.get(Terms).conditions).toEqual([
    'destroy',
    ...stations.filter(({ trouble }) => !trouble).map(({ key }) => key),
  ]);
  while (battle.next === 'more') battle.step();
  run.takeBattle(act(battle, 'ion'));
  expect(run.view().scene.title).toBe('Galleon is crippled');
});

test.for([
  ['a module that is gone', ({ Rocket }) => Rocket.modules.push('gone')],
  ['a level that is gone', ({ Voyage }) => (Voyage.level = 'gone')],
  ['an event that is gone', ({ Agenda }) => Agenda.scenes.push({ kind: 'event', event: 'gone' })],
  ['a place that is not on the map', ({ Voyage }) => (Voyage.at = 999)],
  ['a debt', ({ Voyage }) => (Voyage.scrap = -1)],
  ['no chronicle', (root) => delete root.Chronicle],
])('a save with %s is refused as damaged', ([, spoil]) => {
  const journey = trip();
  const save = saveOf(journey);
  spoil(save.run.entities[0].components);
  expect(through(runFormat(journey.content), save)).toEqual({
    ok: false,
    problem: expect.stringContaining('is damaged'),
  });
});

test('a profile that was saved still knows which runs it has been credited with', () => {
  const { record, met } = trip().send({ type: 'abandon' }).run;
  const profile = through(PROFILE_FORMAT, credit(NEW_PROFILE, record, met, [])).content;
  expect(profile.history).toEqual([record]);
  expect(credit(profile, record, met, [])).toBe(profile);
});
