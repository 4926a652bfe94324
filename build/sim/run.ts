import { Command, Option } from 'commander';
import { playRun, type RunMatch } from '../../shared/bots/run/play.ts';
import { RUN_POLICIES, runPlayer, type RunPolicy } from '../../shared/bots/run/policies.ts';
import { RUN_CONTENT as content } from '../../shared/content/run/content.ts';
import { Random } from '../../shared/core/random.ts';
import { deckSnapshotSchema } from '../../shared/deck/snapshot.ts';
import { snapshotSchema } from '../../shared/ecs/snapshot.ts';
import { RUN_COMPONENTS } from '../../shared/run/model/components.ts';
import { commonOptions, type SimOptions } from './options.ts';
import { printReport } from './print.ts';
import { throughJson } from './reload.ts';
import { playSeries } from './series.ts';

interface RunOptions extends SimOptions {
  readonly policy: RunPolicy;
  readonly difficulty: string;
  readonly rocket?: string;
}

const RELOADS: RunMatch['reload'] = {
  run: throughJson(snapshotSchema(RUN_COMPONENTS)),
  battle: throughJson(snapshotSchema(content.battle.components)),
  deck: throughJson(deckSnapshotSchema(content.deck)),
};

function simulate(options: RunOptions): void {
  const player = runPlayer(options.policy, content);
  const report = playSeries(options, (seed) => {
    const { key: rocket, drones } = options.rocket
      ? content.rockets.get(options.rocket)
      : Random.seeded(seed, 'rocket').pick(content.rockets.all);
    const setup = { id: seed, seed, level: options.difficulty, rocket, drones };
    const game = playRun({ content, setup, player, reload: options.reload && RELOADS });
    return { ...game, group: content.battle.characters.get(rocket).name };
  });
  printReport(report, options);
}

export function runCommand(): Command {
  const command = new Command('run').description('play whole runs').action(simulate);
  const options = [
    ...commonOptions(RUN_POLICIES),
    new Option('--difficulty <key>', 'play on this difficulty')
      .choices(content.levels.all.map(({ key }) => key))
      .default('normal'),
    new Option('--rocket <key>', 'play only this rocket').choices(content.rockets.all.map(({ key }) => key)),
  ];
  for (const option of options) command.addOption(option);
  return command;
}
