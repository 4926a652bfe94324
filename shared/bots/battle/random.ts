import { fightingCommands, type BattlePlayer } from './player.ts';

export const randomPlayer: BattlePlayer = (battle, luck) => luck.pick(fightingCommands(battle));
