import { dataOf } from '../../battle/abilities/populate.ts';
import { Battle } from '../../battle/battle.ts';
import { battleDice } from '../../battle/combat/rolls.ts';
import type { BattleReport } from '../../battle/report.ts';
import { Catalogue } from '../../core/catalogue.ts';
import type { DeckResult } from '../../deck/missions/result.ts';
import type { RunCommand } from '../commands.ts';
import type { Change } from '../model/change.ts';
import type { NodeKind } from '../model/components.ts';
import type { EventChoice, Level, RunContent } from '../model/content.ts';
import { battleScene, type Scene } from '../model/scene.ts';
import { Run } from '../run.ts';
import type { NodeView } from '../view/types.ts';
import { fixtureContent, happening, SETUP, story } from './fixtures.ts';

interface TripTerms extends Partial<Level> {
  readonly seed?: string;
  readonly content?: Partial<RunContent>;
}

/** A run on the fixtures, with a short way to say each move. It starts on the map. */
class Trip {
  readonly content: RunContent;
  readonly run: Run;

  constructor({ seed = SETUP.seed, content, ...tuning }: TripTerms) {
    this.content = { ...fixtureContent(tuning), ...content };
    this.run = new Run(this.content).start({ ...SETUP, seed });
    this.carryOn();
  }

  get view() {
    return this.run.view();
  }

  /** The kind of scene on show. */
  get at() {
    return this.view.scene?.scene.kind ?? 'map';
  }

  get options() {
    return this.view.scene.options;
  }

  /** The sure change of each option that has one. */
  get offers() {
    return this.options.flatMap(({ outcomes }) => outcomes[0].changes[0]?.change ?? []);
  }

  /** What the tidings on show say has happened. */
  get news() {
    return this.view.scene.scene.changes.map(({ title }) => title);
  }

  get modules() {
    return this.view.modules.map(({ key }) => key);
  }

  send(command: RunCommand) {
    const verdict = this.run.command(command);
    if (!verdict.accepted) throw new Error(verdict.reason);
    return this;
  }

  /** By its label, or its place in the list. */
  choose(option: string | number) {
    const index =
      typeof option === 'number' ? option : this.options.findIndex(({ label }) => label === option);
    return this.send({ type: 'choose', option: index });
  }

  carryOn() {
    return this.choose('Carry on');
  }

  jump(node: NodeView = this.view.nodes.find(({ state }) => state === 'open')) {
    return this.send({ type: 'jump', node: node.id });
  }

  /** Changes the root's components, as if from a save. */
  #edit(change: (components) => void) {
    const snapshot = this.run.snapshot();
    change(snapshot.entities[0].components);
    this.run.restore(snapshot);
    return this;
  }

  #show(scene: Scene) {
    return this.#edit(({ Agenda }) => Agenda.scenes.unshift(scene));
  }

  /** Stands one jump short of the first node that fits, and gives it. */
  approach(fits: NodeKind | ((node: NodeView) => boolean)): NodeView {
    const { nodes } = this.view;
    const node = nodes.find(typeof fits === 'string' ? ({ kind }) => kind === fits : fits);
    this.#edit(({ Voyage }) => (Voyage.at = nodes.find(({ next }) => next.includes(node.id)).id));
    return node;
  }

  visit(fits: NodeKind | ((node: NodeView) => boolean)) {
    return this.jump(this.approach(fits));
  }

  /** Comes upon an event with these choices. */
  face(...choices: Partial<EventChoice>[]) {
    const { all } = this.content.events;
    const event = happening(
      `event ${all.length}`,
      choices.map((choice) => ({ label: 'Do it', outcomes: story(), ...choice })),
      { sectors: [] },
    );
    Object.assign(this.content, { events: new Catalogue('event', [...all, event]) });
    return this.#show({ kind: 'event', event: event.key });
  }

  /** Goes through an event that has these results, as far as its tidings. */
  suffer(...changes: Change[]) {
    return this.face({ outcomes: story(...changes) }).choose(0);
  }

  given(...changes: Change[]) {
    return this.suffer(...changes).carryOn();
  }

  engage(encounter = 'patrol', reward = null) {
    return this.#show(battleScene(encounter, 'battle', { reward }));
  }

  /** Ends the due battle without playing it: by default, in a victory that cost nothing. */
  endBattle({ hull, ...report }: Partial<BattleReport> & { hull?: number } = {}) {
    const [rocket, ...drones] = this.run.fight.fleet;
    const fleet = [{ ...rocket, hull: hull ?? rocket.hull }, ...drones];
    const quiet = {
      outcome: 'victory',
      rounds: 1,
      fleet,
      crippled: null,
      surrendered: [],
      met: [],
      damage: {},
      reactions: 0,
    };
    this.run.takeBattle({ report: () => ({ ...quiet, ...report }) });
    return this;
  }

  /** Ends the due deck fight without playing it. `fates` go by the order of the squad. */
  endDeck({ fates = [], salvagers, ...result }: Partial<DeckResult> & { fates?: string[] } = {}) {
    const officers = this.run.fight.setup.squad.map(({ name }, index) => {
      const fate = fates[index] ?? 'fit';
      return fate === 'fit'
        ? { name, fate, health: 100, injury: null }
        : { name, fate, health: 10, injury: 'limp' };
    });
    this.run.takeDeck({
      outcome: 'victory',
      ticks: 1,
      prizeTaken: false,
      officers,
      wrecked: [],
      salvagers: { provoked: false, rescued: false, ...salvagers },
      ...result,
    });
    return this;
  }

  /** Wins every fight and takes the last open option of every scene, up to the map or the ending. */
  getThrough() {
    while (this.at !== 'map' && this.at !== 'ending') {
      if (this.at === 'battle') this.endBattle();
      else if (this.run.fight) this.endDeck();
      else this.choose(this.options.findLastIndex(({ refusal }) => !refusal));
    }
    return this;
  }

  /** The due battle for real, with the drones deployed. */
  openBattle(): Battle {
    const { fleet, encounter, terms, seed } = this.run.fight;
    const battle = new Battle(this.content.battle, battleDice(seed)).start(fleet, encounter, terms);
    return act(battle, battle.legalCommands()[0]);
  }
}

export function trip(terms: TripTerms = {}): Trip {
  return new Trip(terms);
}

/** Gives a command, or uses the ability of this name, and plays on until the battle needs something. */
export function act(battle: Battle, order): Battle {
  const { scope } = battle;
  const isWanted = ({ type, ability }) =>
    type === 'use' && dataOf(scope, scope.world.get(ability)).name === order;
  const verdict = battle.command(typeof order === 'string' ? battle.legalCommands().find(isWanted) : order);
  if (!verdict.accepted) throw new Error(verdict.reason);
  while (battle.next === 'more') battle.step();
  return battle;
}

/** Lets the enemy have its way until a pod lands. */
export function waitForBoarders(battle: Battle): Battle {
  while (battle.next === 'player') act(battle, { type: 'endTurn' });
  return battle;
}

export const SIX_MODULES: Change[] = [0, 1, 2, 3, 4, 5].map((index) => ({
  kind: 'module',
  key: `m${index}`,
}));
export const GALLEON = { key: 'Galleon', element: 'ion' } as const;
