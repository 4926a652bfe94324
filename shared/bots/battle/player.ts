import { dataOf } from '../../battle/abilities/populate.ts';
import type { Battle } from '../../battle/battle.ts';
import type { BattleCommand } from '../../battle/model/commands.ts';
import type { Random } from '../../core/random.ts';

/** Picks the next command. Its luck is its own: it never sees the battle's dice. */
export type BattlePlayer = (battle: Battle, luck: Random) => BattleCommand;

/** The legal commands, less running away. */
export function fightingCommands(battle: Battle): BattleCommand[] {
  const { scope } = battle;
  return battle
    .legalCommands()
    .filter(
      (command) =>
        command.type !== 'use' ||
        command.target !== undefined ||
        dataOf(scope, scope.world.get(command.ability)).effects.every(({ kind }) => kind !== 'fleeing'),
    );
}
