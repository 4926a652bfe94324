import { Command } from 'commander';
import { battleCommand } from './battle.ts';

new Command('sim').description('Plays Breachlight without a screen.').addCommand(battleCommand()).parse();
