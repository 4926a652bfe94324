import { best } from '../../core/lists.ts';
import type { WorldSnapshot } from '../../ecs/snapshot.ts';
import type { UseCommand } from '../model/commands.ts';
import { projectBattle } from '../view/project.ts';
import type { BattleView } from '../view/types.ts';
import { factsOf, keyOf, type Fact } from './facts.ts';
import { withForecast } from './forecast.ts';
import type { Scratch } from './scratch.ts';

export interface Prospect extends Fact {
  /** Rounded, but 100 only for what is certain and never 0. */
  readonly percent: number;
}

export interface Preview {
  readonly prospects: readonly Prospect[];
  /** The battle after the action, if its rolls fall the likeliest way. */
  readonly likeliest: BattleView;
}

/** Plays the command on the scratch battle, down every branch, and adds up the odds of each thing that happens. */
export function previewOf(
  scratch: Scratch,
  snapshot: WorldSnapshot,
  before: BattleView,
  command: UseCommand,
): Preview {
  const played = scratch.branches(snapshot, command, (battle, events) => ({
    events,
    view: projectBattle(battle.scope),
    snapshot: battle.snapshot(),
  }));
  const branches = played.map(({ odds, result }) => {
    const view = withForecast(result.view, scratch.playOutRound(result.snapshot));
    return { odds, view, facts: factsOf(before, result.events, view) };
  });

  const tallies = new Map<string, { fact: Fact; odds: number; branches: number }>();
  for (const { odds, facts } of branches) {
    for (const fact of facts) {
      const tally = tallies.getOrInsert(keyOf(fact), { fact, odds: 0, branches: 0 });
      tally.odds += odds;
      tally.branches++;
    }
  }
  const prospects = [...tallies.values()].map((tally) => ({
    ...tally.fact,
    percent:
      tally.branches === branches.length ? 100 : Math.min(99, Math.max(1, Math.round(tally.odds * 100))),
  }));
  return { prospects, likeliest: best(branches, ({ odds }) => odds)?.view ?? before };
}
