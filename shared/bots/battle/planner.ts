import type { Scratch } from '../../battle/foresight/scratch.ts';
import type { BattleCommand } from '../../battle/model/commands.ts';
import { best } from '../../core/lists.ts';
import type { WorldSnapshot } from '../../ecs/snapshot.ts';
import { appraise } from './appraise.ts';
import { expectation } from './greedy.ts';
import { fightingCommands, type BattlePlayer } from './player.ts';

/** How many of the most promising moves are followed up, for each action further ahead. */
const WIDTHS = [6, 1];

interface Option {
  readonly command: BattleCommand;
  readonly value: number;
}

function bestOption(scratch: Scratch, from: WorldSnapshot, widths: readonly number[]): Option | undefined {
  const options = fightingCommands(scratch.battle.restore(from))
    .map((command) => ({ command, value: expectation(scratch, from, command) }))
    .sort((a, b) => b.value - a.value);
  const [width, ...further] = widths;
  if (width === undefined) return options[0];
  const followedUp = options.slice(0, width).map((option) => followUp(scratch, from, option, further));
  return best(followedUp, ({ value }) => value);
}

/** Adds what the rest of the turn can gain, supposing that the rolls fall the likeliest way. */
function followUp(scratch: Scratch, from: WorldSnapshot, option: Option, widths: readonly number[]): Option {
  const branches = scratch.branches(from, option.command, (battle) => ({
    state: battle.snapshot(),
    value: appraise(battle),
  }));
  const likeliest = best(branches, ({ odds }) => odds)?.result;
  const rest = likeliest && bestOption(scratch, likeliest.state, widths);
  return rest ? { ...option, value: option.value + rest.value - likeliest.value } : option;
}

/** Looks for the best combination of the actions left in the turn. */
export function plannerPlayer(scratch: Scratch): BattlePlayer {
  return (battle, luck) => {
    const plan = battle.round > 0 ? bestOption(scratch, battle.snapshot(), WIDTHS) : undefined;
    return plan?.command ?? luck.pick(fightingCommands(battle));
  };
}
