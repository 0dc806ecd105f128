// The entry of the one file that the Bots page hands out: `spar` and `bot`, with their packages bundled in.
import { Command } from 'commander';
import { PlayerError } from '../terminal/player-error.js';
import { addBotCommands } from './commands.js';

const program = new Command('node playhall.mjs')
  .description('Runs your program as a player of Playhall games.')
  .showHelpAfterError('Add --help to see what it takes.');
addBotCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof PlayerError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
