import type { Battle, OutsideEffect } from '../battle/battle.ts';
import type { Verdict } from '../core/verdict.ts';
import type { DeckResult } from '../deck/missions/result.ts';
import { STATIONS } from '../deck/model/keys.ts';
import type { PeaceSetup } from '../deck/model/setup.ts';
import type { WorldSnapshot } from '../ecs/snapshot.ts';
import { World } from '../ecs/world.ts';
import { ruleOn, type RunCommand } from './commands.ts';
import { embark, setupRefusal, type RunSetup } from './embark.ts';
import {
  battleFight,
  concludeBattle,
  sabotageFor,
  suspendBattle,
  type BattleFight,
} from './fights/battle.ts';
import { concludeDeck, deckFight, homeDeck, type DeckFight } from './fights/deck.ts';
import { Chronicle, RUN_COMPONENTS } from './model/components.ts';
import type { RunContent } from './model/content.ts';
import { currentScene, type RunScope } from './model/scope.ts';
import { recordOf, type RunRecord } from './record.ts';
import { RUN_SYSTEMS } from './systems.ts';
import { projectRun } from './view/project.ts';
import type { RunView } from './view/types.ts';

/**
 * The door to a run's rules. A run says which fight is due and takes its result, but plays none itself:
 * that is for the screen or a bot.
 */
export class Run {
  readonly #scope: RunScope;

  constructor(content: RunContent) {
    const world = new World(RUN_COMPONENTS);
    this.#scope = { world, root: world.spawn(), content };
    world.addSystems(RUN_SYSTEMS, this.#scope);
  }

  /** Throws a `RangeError` for a setup that `setupRefusal` refuses. */
  start(setup: RunSetup): this {
    const refusal = setupRefusal(this.#scope.content, setup);
    if (refusal) throw new RangeError(refusal);
    embark(this.#scope, setup);
    return this;
  }

  /** The fight that has to be played before the run can go on. */
  get fight(): BattleFight | DeckFight | undefined {
    const scene = currentScene(this.#scope);
    if (scene?.kind === 'battle') return battleFight(this.#scope, scene);
    return scene?.kind === 'boarding' || scene?.kind === 'defence'
      ? deckFight(this.#scope, scene)
      : undefined;
  }

  /** Nothing, until the run is over. */
  get record(): RunRecord | undefined {
    return recordOf(this.#scope);
  }

  /** The codex entries of everything met so far. */
  get met(): readonly string[] {
    return [...this.#scope.root.get(Chronicle).met];
  }

  /** For showing the crew at their ordinary lives. */
  get homeDeck(): PeaceSetup {
    return homeDeck(this.#scope);
  }

  view(): RunView {
    return projectRun(this.#scope);
  }

  /** One that is refused changes nothing. */
  command(command: RunCommand): Verdict {
    const ruling = ruleOn(this.#scope, command);
    if (typeof ruling === 'string') return { accepted: false, reason: ruling };
    ruling();
    this.#scope.world.execute();
    return { accepted: true };
  }

  /** Takes the due battle when it stops: at its end, or with boarders on deck, whose defence is then the due fight. */
  takeBattle(battle: Battle): void {
    const scope = this.#scope;
    const scene = currentScene(scope);
    const report = battle.report();
    const station = STATIONS.find((key) => key === battle.raidedStation);
    if (scene?.kind !== 'battle') throw new Error('No battle is due.');
    if (report) concludeBattle(scope, scene, report);
    else if (station && !scene.hasBeenBoarded) suspendBattle(scope, scene, station, battle.fleetAfter());
    else throw new Error('The battle has not stopped.');
    scope.world.execute();
  }

  takeDeck(result: DeckResult): void {
    const scene = currentScene(this.#scope);
    if (scene?.kind !== 'boarding' && scene?.kind !== 'defence') throw new Error('No deck fight is due.');
    concludeDeck(this.#scope, scene, result);
    this.#scope.world.execute();
  }

  /** What to resume the interrupted battle with, once its defence is over. */
  sabotageFor(battle: Battle): OutsideEffect[] {
    return sabotageFor(this.#scope, battle);
  }

  snapshot(): WorldSnapshot {
    return this.#scope.world.snapshot();
  }

  restore(snapshot: WorldSnapshot): this {
    this.#scope.world.restore(snapshot);
    return this;
  }
}
