import { Command } from 'commander';
import { battleCommand } from './battle.ts';
import { deckCommand } from './deck.ts';
import { runCommand } from './run.ts';
import { schoolsCommand } from './schools.ts';

new Command('sim')
  .description('Plays Breachlight without a screen.')
  .addCommand(battleCommand())
  .addCommand(deckCommand())
  .addCommand(runCommand())
  .addCommand(schoolsCommand())
  .parse();
