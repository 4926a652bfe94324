import type { Scratch } from '../../battle/foresight/scratch.ts';
import type { BattleCommand } from '../../battle/model/commands.ts';
import { best, sum } from '../../core/lists.ts';
import type { WorldSnapshot } from '../../ecs/snapshot.ts';
import { appraise } from './appraise.ts';
import { fightingCommands, type BattlePlayer } from './player.ts';

/** How the player can expect to stand after the command, over all the ways that its rolls can fall. */
export function expectation(scratch: Scratch, from: WorldSnapshot, command: BattleCommand): number {
  return sum(scratch.branches(from, command, appraise), ({ odds, result }) => odds * result);
}

/** Takes the best single action, given the intents. */
export function greedyPlayer(scratch: Scratch): BattlePlayer {
  return (battle, luck) => {
    const commands = fightingCommands(battle);
    if (battle.round === 0) return luck.pick(commands);
    const now = battle.snapshot();
    return best(commands, (command) => expectation(scratch, now, command)) ?? luck.pick(commands);
  };
}
