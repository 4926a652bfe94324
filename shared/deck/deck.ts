import type { Point } from '../core/geometry.ts';
import type { Verdict } from '../core/verdict.ts';
import type { EntityId } from '../ecs/entity.ts';
import { ruleOn } from './commands/rule.ts';
import { muster, planFor } from './missions/muster.ts';
import { resultOf, type DeckResult } from './missions/result.ts';
import { setupRefusal } from './missions/setup-refusal.ts';
import type { DeckCommand } from './model/commands.ts';
import { DeckRoot } from './model/components.ts';
import type { DeckEvent } from './model/events.ts';
import type { DeckOutcome } from './model/keys.ts';
import type { DeckContent, DeckScope } from './model/scope.ts';
import type { DeckSetup } from './model/setup.ts';
import type { DeckPlan } from './plan/types.ts';
import { freshScope, restoredScope } from './scope.ts';
import type { DeckSnapshot } from './snapshot.ts';
import { previewClick } from './view/click.ts';
import { project } from './view/project.ts';
import type { ClickView, DeckView } from './view/types.ts';

type Listener = (event: DeckEvent) => void;

/** The door to a deck's rules, for the screen, the bots and the tests alike: commands in, events out. */
export class Deck {
  readonly #scope: DeckScope;

  constructor(scope: DeckScope) {
    this.#scope = scope;
  }

  /** Throws a `RangeError` for a setup that `setupRefusal` refuses. */
  static start(content: DeckContent, setup: DeckSetup, seed: string, emit: Listener = () => {}): Deck {
    const refusal = setupRefusal(content, setup);
    if (refusal) throw new RangeError(refusal);
    const scope = freshScope({ content, plan: planFor(setup, seed), emit }, setup.mission, seed);
    muster(scope, setup);
    return new Deck(scope);
  }

  static restore(content: DeckContent, { plan, world }: DeckSnapshot, emit: Listener = () => {}): Deck {
    return new Deck(restoredScope({ content, plan, emit }, world));
  }

  get plan(): DeckPlan {
    return this.#scope.plan;
  }

  /** How many ticks have been played. */
  get now(): number {
    return this.#scope.now;
  }

  get outcome(): DeckOutcome | null {
    return this.#scope.root.get(DeckRoot).outcome;
  }

  /** Why the command would be refused, if it would. */
  refusal(command: DeckCommand): string | undefined {
    const ruling = ruleOn(this.#scope, command);
    return typeof ruling === 'string' ? ruling : undefined;
  }

  /** Takes effect between two ticks, and so also while paused. One that is refused changes nothing. */
  command(command: DeckCommand): Verdict {
    const ruling = ruleOn(this.#scope, command);
    if (typeof ruling === 'string') return { accepted: false, reason: ruling };
    ruling();
    return { accepted: true };
  }

  /** Plays a sixtieth of a second, unless the fight is over. */
  tick(): void {
    if (this.outcome !== null) return;
    const scope = this.#scope;
    scope.now = ++scope.root.edit(DeckRoot).tick;
    scope.world.execute();
  }

  view(): DeckView {
    return project(this.#scope);
  }

  /** What a right-click on a point, in tiles, would have these officers do. */
  click(officers: readonly EntityId[], point: Point, queue: boolean = false): ClickView {
    return previewClick(this.#scope, officers, point, queue);
  }

  /** Null until the fight is over. */
  result(): DeckResult | null {
    return resultOf(this.#scope);
  }

  snapshot(): DeckSnapshot {
    return { plan: this.plan, world: this.#scope.world.snapshot() };
  }
}
