import { gunner } from '../../content/battle/player/gunner.ts';
import { rocket } from '../../content/battle/player/rocket.ts';
import { SHARED_ABILITIES } from '../../content/battle/shared-abilities.ts';
import type { Dice } from '../../core/dice.ts';
import { freshFleet } from '../fleet.ts';
import type { AbilityGroup } from '../model/ability-data.ts';
import type { CharacterBlueprint, Fleet } from '../model/blueprints.ts';
import type { BattleCommand, UseCommand } from '../model/commands.ts';
import { defineBattleContent, type BattleContent } from '../model/content.ts';
import type { Effect } from '../model/effect.ts';
import type { Element, StableElement } from '../model/elements.ts';
import type { Condition } from '../model/triggers.ts';
import { intentSentence } from '../view/intent-label.ts';
import { narrate } from '../view/narration.ts';
import { characterIn } from '../view/project.ts';
import { openingState, WatchedBattle, type Answer, type Frame, type Takeback } from '../watched-battle.ts';
import { throughJson } from './saves.ts';
import { scriptedDice, type Roll } from './scripted-dice.ts';

export { rocket };

/** A ship by its blueprint, or by the name on screen: "Raider 2". */
type Who = CharacterBlueprint | string;

interface Setting {
  /** The Rocket's drones. The first two are launched, unless `deploy` is false. */
  player?: CharacterBlueprint[];
  enemy: CharacterBlueprint[];
  waiting?: CharacterBlueprint[];
  hangar?: CharacterBlueprint[];
  places?: number;
  wards?: CharacterBlueprint[];
  /** Ships that others launch. */
  launched?: CharacterBlueprint[];
  stations?: string[];
  fleet?: Fleet;
  conditions?: readonly Condition[];
  shared?: AbilityGroup[];
  deploy?: boolean;
  rolls?: Roll[];
  /** The element that the Rocket rolls. */
  element?: Element;
  dice?: Dice;
}

/** A battle that is played by name, through the same door as the screen's, and read as a transcript. */
class StagedBattle {
  watched: WatchedBattle;
  readonly content: BattleContent;
  readonly #dice: Dice;
  #frames: Frame[] = [];

  constructor({ player = [], enemy, waiting = [], hangar = [], places, ...setting }: Setting) {
    const { wards = [], launched = [], stations = [] } = setting;
    const ships = new Set([
      rocket,
      gunner,
      ...player,
      ...enemy,
      ...waiting,
      ...hangar,
      ...wards,
      ...launched,
    ]);
    this.content = defineBattleContent([...ships], setting.shared ?? SHARED_ABILITIES, setting.conditions);
    this.#dice = setting.dice ?? scriptedDice(setting.rolls ?? [], setting.element ?? 'kinetic');
    const fleet = setting.fleet ?? freshFleet([rocket, ...player]);
    const force = { opening: enemy, waiting, hangar, places, wards, conditions: setting.conditions };
    const state = openingState(this.content, fleet, force, { conditions: [], stations });
    this.watched = new WatchedBattle(this.content, this.#dice, state);
    if (setting.deploy === false) return;
    this.command({ type: 'deploy', drones: player.slice(0, 2).map((drone) => this.ship(drone).id) }).forget();
  }

  get view() {
    return this.watched.view;
  }

  get scope() {
    return this.watched.battle.scope;
  }

  ship(who: Who) {
    const name = typeof who === 'string' ? who : who.name;
    const found = this.view.characters.findLast((character) => character.name === name);
    if (!found) throw new Error(`There is no ship called ${name}.`);
    return found;
  }

  entity(who: Who) {
    return this.scope.world.get(this.ship(who).id);
  }

  ability(who: Who, name: string) {
    const found = this.ship(who).abilities.find((ability) => ability.name === name);
    if (!found) throw new Error(`That ship has no ability called ${name}.`);
    return found;
  }

  statuses(who: Who) {
    return this.ship(who).statuses.map(({ key }) => key);
  }

  intents() {
    const { view } = this;
    return view.intents.map(
      (intent) => `${characterIn(view, intent.actor).name}: ${intentSentence(intent, view)}`,
    );
  }

  /** The battle log since it was last read, without the lines that open every turn. */
  transcript() {
    const frames = this.#frames
      .splice(0)
      .filter(({ event }) => event.type !== 'turn' && event.type !== 'attuned');
    return frames.flatMap(({ event, view }) => narrate(event, view) ?? []);
  }

  /** Leaves what has happened so far out of the transcript. */
  forget() {
    this.#frames = [];
    return this;
  }

  order(who: Who, ability: string, target?: Who, element?: StableElement): UseCommand {
    return {
      type: 'use',
      ability: this.ability(who, ability).id,
      target: target ? this.ship(target).id : undefined,
      element,
    };
  }

  command(command: BattleCommand) {
    return this.#record(this.watched.command(command));
  }

  use(...order: Parameters<StagedBattle['order']>) {
    return this.command(this.order(...order));
  }

  aim(who: Who, ability: string) {
    return this.command({ type: 'aim', ability: this.ability(who, ability).id });
  }

  /** Why the order is refused. If it is not, it is carried out. */
  refusal(...order: Parameters<StagedBattle['order']>) {
    const answer = this.watched.command(this.order(...order));
    return answer.accepted ? undefined : answer.reason;
  }

  preview(...order: Parameters<StagedBattle['order']>) {
    const { prospects, likeliest } = this.watched.preview(this.order(...order))!;
    return prospects.map(({ who, text, percent }) => {
      const subject = who === null ? '' : `${characterIn(likeliest, who).name}: `;
      return `${subject}${text}${percent < 100 ? ` (${percent}%)` : ''}`;
    });
  }

  takeBack(takeback: Takeback) {
    return this.#record(this.watched.takeBack(takeback));
  }

  step() {
    this.#frames.push(...this.watched.step());
    return this;
  }

  /** Ends the player's turn, unless it has ended by itself, and plays on until the player is needed. */
  endTurn(times = 1) {
    for (let turn = 0; turn < times; turn++) {
      if (this.watched.battle.next === 'player') this.command({ type: 'endTurn' });
      while (this.watched.battle.next === 'more') this.step();
    }
    return this;
  }

  /** Sets the scene with effects from outside the battle, and starts the transcript afresh. */
  given(who: Who, ...effects: Effect[]) {
    const target = this.ship(who).id;
    this.watched.interrupt('Setting the scene');
    this.watched.resume(effects.map((effect) => ({ target, effect })));
    return this.forget();
  }

  /** Saves as JSON, and goes on in a new world. */
  reload() {
    this.watched = new WatchedBattle(this.content, this.#dice, throughJson(this.content, this.watched.state));
    return this;
  }

  #record(answer: Answer) {
    if (!answer.accepted) throw new Error(answer.reason);
    this.#frames.push(...answer.frames);
    return this;
  }
}

export function stage(setting: Setting) {
  return new StagedBattle(setting);
}
