import type { Dice } from '../core/dice.ts';
import type { Verdict } from '../core/verdict.ts';
import type { EntityId } from '../ecs/entity.ts';
import type { WorldSnapshot } from '../ecs/snapshot.ts';
import { World } from '../ecs/world.ts';
import { isPrincipalHeld } from './abilities/principal.ts';
import { tellListeners } from './combat/triggers.ts';
import { applyCommand } from './commands/apply.ts';
import { legalCommands } from './commands/legal.ts';
import { commandRefusal } from './commands/refusal.ts';
import { fleetAfter, muster } from './fleet.ts';
import type { BattleTerms, EnemyForce, Fleet } from './model/blueprints.ts';
import type { BattleCommand } from './model/commands.ts';
import {
  AiController,
  CombatRoot,
  Controller,
  InPlay,
  Interruption,
  PlayerController,
  Principal,
  Terms,
  Ledger,
} from './model/components.ts';
import type { BattleContent } from './model/content.ts';
import type { Effect } from './model/effect.ts';
import type { BattleEvent } from './model/events.ts';
import type { Next, Outcome } from './model/keys.ts';
import type { BattleScope } from './model/scope.ts';
import { reportOf, type BattleReport } from './report.ts';
import { STATUSES } from './statuses/catalogue.ts';
import { BATTLE_SYSTEMS } from './systems/order.ts';
import { whatComesNext } from './turns/control.ts';

/** Something that a fight elsewhere has done to one of this battle's characters. */
export interface OutsideEffect {
  readonly target: EntityId;
  readonly effect: Effect;
}

/** The door to a battle's rules, for the screen, the bots and the tests alike: commands in, events out. */
export class Battle {
  /** For reading only: views and bots look at the world through it. */
  readonly scope: BattleScope;

  constructor(content: BattleContent, dice: Dice, listen: (event: BattleEvent) => void = () => {}) {
    const world = new World(content.components);
    const root = world.spawn().set(CombatRoot, {}).set(Principal, {}).set(Terms, {}).set(Ledger, {});
    const controllers = {
      player: world.spawn(root).set(Controller, {}).set(PlayerController),
      enemy: world.spawn(root).set(Controller, {}).set(AiController, {}),
    };
    this.scope = {
      world,
      root,
      controllers,
      content,
      statuses: STATUSES,
      dice,
      emit: (event) => {
        listen(event);
        tellListeners(this.scope, event);
      },
      isStepFull: false,
      stirred: false,
    };
    world.addSystems(BATTLE_SYSTEMS, this.scope);
  }

  get next(): Next {
    return whatComesNext(this.scope);
  }

  get outcome(): Outcome | null {
    return this.scope.root.get(CombatRoot).outcome;
  }

  get round(): number {
    return this.scope.root.get(CombatRoot).round;
  }

  /** Whether the player has performed an ability in this turn. */
  get hasActed(): boolean {
    return this.scope.controllers.player.get(Controller).performed > 0;
  }

  /** Sets up a new battle, which then waits for the player to deploy. */
  start(fleet: Fleet, enemy: EnemyForce, terms: BattleTerms = { conditions: [], stations: [] }): this {
    muster(this.scope, fleet, enemy, terms);
    this.#settle({ mayAct: false });
    return this;
  }

  legalCommands(): BattleCommand[] {
    return legalCommands(this.scope);
  }

  /** Carries out one of the player's commands and no more. One that is refused changes nothing. */
  command(command: BattleCommand): Verdict {
    const reason = commandRefusal(this.scope, command);
    if (reason) return { accepted: false, reason };
    applyCommand(this.scope, command);
    this.#settle({ mayAct: false });
    return { accepted: true };
  }

  /** Goes on for as long as it takes to perform one ability, or until something else is needed. */
  step(): Next {
    this.#settle({ mayAct: true });
    return this.next;
  }

  /** Stops the battle between two actions, until `resume`. */
  interrupt(reason: string): void {
    if (this.next === 'end' || this.next === 'interrupted' || isPrincipalHeld(this.scope)) {
      throw new Error('A battle can be interrupted only between two actions.');
    }
    this.scope.root.set(Interruption, { reason });
    this.scope.emit({ type: 'interrupted', reason });
  }

  resume(effects: readonly OutsideEffect[]): void {
    if (this.next !== 'interrupted') throw new Error('The battle is not interrupted.');
    const { scope } = this;
    // Every target is looked up first, so that a wrong one changes nothing.
    const aimed = effects.map(({ target, effect }) => ({ actor: scope.world.get(target), effect }));
    scope.root.remove(Interruption);
    for (const { actor, effect } of aimed) if (actor.has(InPlay)) effect.apply({ scope, actor }, actor);
    this.#settle({ mayAct: false });
  }

  /** The station that boarders have come for, while the battle waits on them. */
  get raidedStation(): string | undefined {
    return this.scope.root.find(Interruption)?.station ?? undefined;
  }

  report(): BattleReport | undefined {
    return reportOf(this.scope);
  }

  fleetAfter(): Fleet {
    return fleetAfter(this.scope);
  }

  snapshot(): WorldSnapshot {
    return this.scope.world.snapshot();
  }

  restore(snapshot: WorldSnapshot): this {
    this.scope.world.restore(snapshot);
    return this;
  }

  #settle({ mayAct }: { mayAct: boolean }): void {
    const { scope } = this;
    scope.isStepFull = !mayAct;
    do {
      scope.stirred = false;
      scope.world.execute();
    } while (scope.stirred);
  }
}
