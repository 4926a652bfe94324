import { Command, Option } from 'commander';
import { playRun, type RunMatch } from '../../shared/bots/run/play.ts';
import { RUN_POLICIES, runPlayer, type RunPolicy } from '../../shared/bots/run/policies.ts';
import { SCHOOLS } from '../../shared/content/battle/modules/index.ts';
import { RUN_CONTENT } from '../../shared/content/run/content.ts';
import { Catalogue } from '../../shared/core/catalogue.ts';
import { Random } from '../../shared/core/random.ts';
import { deckSnapshotSchema } from '../../shared/deck/snapshot.ts';
import { snapshotSchema } from '../../shared/ecs/snapshot.ts';
import { RUN_COMPONENTS } from '../../shared/run/model/components.ts';
import type { RunContent } from '../../shared/run/model/content.ts';
import { commonOptions, type SimOptions } from './options.ts';
import { printReport } from './print.ts';
import { throughJson } from './reload.ts';
import { playSeries } from './series.ts';

interface RunOptions extends SimOptions {
  readonly policy: RunPolicy;
  readonly difficulty: string;
  readonly rocket?: string;
  readonly school?: string;
}

const RELOADS: RunMatch['reload'] = {
  run: throughJson(snapshotSchema(RUN_COMPONENTS)),
  battle: throughJson(snapshotSchema(RUN_CONTENT.battle.components)),
  deck: throughJson(deckSnapshotSchema(RUN_CONTENT.deck)),
};

function contentFor({ school }: RunOptions): RunContent {
  const modules = RUN_CONTENT.modules.all.filter((module) => (school ?? module.school) === module.school);
  return { ...RUN_CONTENT, modules: new Catalogue('module', modules) };
}

function simulate(options: RunOptions): void {
  const content = contentFor(options);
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
      .choices(RUN_CONTENT.levels.all.map(({ key }) => key))
      .default('normal'),
    new Option('--rocket <key>', 'play only this rocket').choices(
      RUN_CONTENT.rockets.all.map(({ key }) => key),
    ),
    new Option('--school <key>', 'find only the modules of this school').choices(
      SCHOOLS.map(({ key }) => key),
    ),
  ];
  for (const option of options) command.addOption(option);
  return command;
}
