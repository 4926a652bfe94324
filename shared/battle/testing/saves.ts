import { snapshotSchema, type WorldSnapshot } from '../../ecs/snapshot.ts';
import type { BattleContent } from '../model/content.ts';
import type { BattleState } from '../watched-battle.ts';

export function throughJson(content: BattleContent, state: BattleState): BattleState {
  const { world, history }: { world: WorldSnapshot; history: BattleState['history'] } = JSON.parse(
    JSON.stringify(state),
  );
  return { world: snapshotSchema(content.components).parse(world), history };
}
