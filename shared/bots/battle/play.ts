import { Battle, type OutsideEffect } from '../../battle/battle.ts';
import { battleDice } from '../../battle/combat/rolls.ts';
import type { BattleTerms, EnemyForce, Fleet } from '../../battle/model/blueprints.ts';
import type { BattleContent } from '../../battle/model/content.ts';
import type { BattleEvent } from '../../battle/model/events.ts';
import { Random } from '../../core/random.ts';
import type { WorldSnapshot } from '../../ecs/snapshot.ts';
import type { GameResult } from '../result.ts';
import type { BattlePlayer } from './player.ts';

const MOVE_LIMIT = 2000;

export interface BattleMatch {
  readonly content: BattleContent;
  readonly fleet: Fleet;
  readonly enemy: EnemyForce;
  readonly terms?: BattleTerms;
  readonly seed: string;
  /** Fights off boarders, and gives what to resume with, or nothing if that ended the game. By default it costs nothing. */
  readonly defend?: (battle: Battle) => readonly OutsideEffect[] | undefined;
  readonly player: BattlePlayer;
  /** Takes the state through a save and back. If given, play moves to a new world after every step. */
  readonly reload?: (snapshot: WorldSnapshot) => WorldSnapshot;
}

export interface BattleResult extends GameResult {
  readonly battle: Battle;
}

export function playBattle({
  content,
  fleet,
  enemy,
  terms,
  seed,
  player,
  reload,
  defend = () => [],
}: BattleMatch): BattleResult {
  const counts = { steps: 0, hits: 0, reloads: 0 };
  function count(event: BattleEvent): void {
    if (event.type === 'ability') counts.steps++;
    else if (event.type === 'damaged' && event.cause === 'attack') counts.hits++;
  }

  const dice = battleDice(seed);
  const luck = Random.seeded(seed, 'player');
  let battle = new Battle(content, dice, count).start(fleet, enemy, terms);
  for (let move = 0; battle.next !== 'end' && move < MOVE_LIMIT; move++) {
    if (battle.next === 'interrupted') {
      const effects = defend(battle);
      if (!effects) break;
      battle.resume(effects);
    } else if (battle.next === 'more') battle.step();
    else {
      const verdict = battle.command(player(battle, luck));
      if (!verdict.accepted) throw new Error(`The bot made an illegal move: ${verdict.reason}`);
    }
    if (reload) {
      battle = new Battle(content, dice, count).restore(reload(battle.snapshot()));
      counts.reloads++;
    }
  }
  const verdict = battle.outcome === null ? 'unfinished' : battle.outcome === 'victory' ? 'win' : 'loss';
  return { ...counts, verdict, battle, finalState: () => battle.snapshot() };
}
