import { Command, Option } from 'commander';
import { playBattle } from '../../shared/bots/battle/play.ts';
import { BATTLE_POLICIES } from '../../shared/bots/battle/policies.ts';
import {
  ALL_ENCOUNTERS,
  BATTLE_CONTENT as content,
  STARTING_FLEET as fleet,
} from '../../shared/content/battle/content.ts';
import { Random } from '../../shared/core/random.ts';
import { snapshotSchema } from '../../shared/ecs/snapshot.ts';
import { commonOptions, type SimOptions } from './options.ts';
import { printReport } from './print.ts';
import { throughJson } from './reload.ts';
import { playSeries } from './series.ts';

interface BattleOptions extends SimOptions {
  readonly policy: keyof typeof BATTLE_POLICIES;
  readonly encounter?: string;
}

function simulate(options: BattleOptions): void {
  const player = BATTLE_POLICIES[options.policy](content);
  const reload = options.reload && throughJson(snapshotSchema(content.components));
  const report = playSeries(options, (seed) => {
    const enemy = options.encounter
      ? ALL_ENCOUNTERS.get(options.encounter)
      : Random.seeded(seed, 'encounter').pick(ALL_ENCOUNTERS.all);
    return { ...playBattle({ content, fleet, enemy, seed, player, reload }), group: enemy.name };
  });
  printReport(report, options);
}

export function battleCommand(): Command {
  const command = new Command('battle').description('play space battles').action(simulate);
  for (const option of commonOptions(Object.keys(BATTLE_POLICIES))) command.addOption(option);
  const keys = ALL_ENCOUNTERS.all.map(({ key }) => key);
  return command.addOption(new Option('--encounter <key>', 'play only this encounter').choices(keys));
}
