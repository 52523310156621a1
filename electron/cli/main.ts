#!/usr/bin/env node
// The portal-tales command. docs/reference/command-line.md is its contract.
import { Command, CommanderError } from 'commander';
import { MOST_GAMES } from '../../engine/balance/playing';
import { MAX_SEED } from '../../engine/core/random';
import { version } from '../../package.json';
import { causeOf } from '../files/failures';
import { collect, wholeNumber } from './arguments';
import { defineExport } from './print/export';
import { EXIT, Failure } from './failure';
import { importInto } from './import/import';
import { list } from './list';
import { openApp } from './open-app';
import { pack } from './pack';
import { play } from './play/play';
import { definePrint } from './print/print';
import { MOST_WORKERS, simulateGames } from './lab/simulate';
import { studyOptions } from './lab/studies';
import { complain, guardOutput } from './terminal';
import { tuneEpisode } from './lab/tune';
import { validate } from './validate';

const EPISODE = ['<episode>', 'a folder, a JSON file, a .ptpack, or an id that “list” shows'] as const;
const JSON_OUTPUT = ['--json', 'print JSON, for programs'] as const;

const program = new Command('portal-tales')
  .description('Play, author, balance and print fantasy board games. Without a command, opens the app.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => complain(text.trimEnd().split('\n')) })
  .showHelpAfterError('Add --help to see the usage.')
  .helpCommand(true)
  .argument('[file]', 'an episode, a pack or a saved game to open')
  .action(openApp);

function commandWithSetup(name: string): Command {
  return program
    .command(name)
    .argument(...EPISODE)
    .option('--scenario <id>', 'the scenario (default: the first)')
    .option('--mode <mode>', 'such as solo, versus or draft (default: the game’s first)')
    .option('--seed <n>', 'the same seed gives the same luck (default: a new one)', wholeNumber(0, MAX_SEED))
    .option(
      '--bot <[seat=]level>',
      'let a bot play one seat, as in yellow=quick, or all; can be repeated',
      collect,
    )
    .option(
      '--set <key=value>',
      'override a rule, as in supply.minion=2 or pointLimit=500; can be repeated',
      collect,
    )
    .option('--roster <seat=file>', 'let a seat play its own battlegroup, as in red=mine.ptroster', collect);
}

program
  .command('list')
  .description('list the bundled episodes and those in your library')
  .option(...JSON_OUTPUT)
  .action(list);

program
  .command('validate')
  .description('check an episode, and list its problems')
  .argument(...EPISODE)
  .option(...JSON_OUTPUT)
  .action(validate);

commandWithSetup('play')
  .description('play in the terminal, one action a line')
  .option(
    '--game-number <n>',
    'take the luck of this game of a simulation',
    wholeNumber(0, MOST_GAMES - 1),
    0,
  )
  .option('--manual-dice', 'type the rolls and draws too')
  .option(...JSON_OUTPUT)
  .action(play);

const simulate = commandWithSetup('simulate')
  .description('let bots play many games, and report on the balance')
  .option('--games <n>', 'how many games (default: 1000, or 200 of a long game)', wholeNumber(1, MOST_GAMES))
  .option('--against <episode>', 'compare with an earlier version, on the same seeds')
  .option('--workers <n>', 'how many threads (default: as many as pay off)', wholeNumber(1, MOST_WORKERS))
  .option(...JSON_OUTPUT)
  .action(simulateGames);
for (const option of studyOptions()) simulate.addOption(option);

commandWithSetup('tune')
  .description('find the smallest edits that bring a scenario to a win rate, or make it fair')
  .option(
    '--win-rate <percent>',
    'how often the side should win (between rivals, default: an even share)',
    wholeNumber(1, 99),
  )
  .option('--side <id>', 'between rivals, whose wins to tune, such as blue or attacker')
  .option('--allow <group,…>', 'what may change, such as opponents,rules (default: all)', collect)
  .option('--apply', 'save the first proposal in the episode, if it reaches the win rate')
  .option('--workers <n>', 'how many threads (default: one a core, up to 8)', wholeNumber(1, MOST_WORKERS))
  .option(...JSON_OUTPUT)
  .action(tuneEpisode);

definePrint(program.command('print').argument(...EPISODE));

program
  .command('pack')
  .description('make the .ptpack of an episode, to share it')
  .argument(...EPISODE)
  .requiredOption('--out <file>', 'the pack to write')
  .action(pack);

program
  .command('import')
  .description('add a Tiled map to an episode, or add and update its cards from a spreadsheet')
  .argument(...EPISODE)
  .argument('<file>', 'a .tmx or .tmj map, or a .csv or .xlsx sheet')
  .requiredOption('--as <kind>', 'map, or a kind of card such as champions, events, characters or weapons')
  .action(importInto);

defineExport(program.command('export').argument(...EPISODE));

function report(thrown: unknown): number {
  // Commander has printed its message, or the help.
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? EXIT.done : EXIT.wrongUsage;
  if (thrown instanceof Failure) {
    complain(thrown.lines);
    return thrown.status;
  }
  complain([`Portal Tales could not go on: ${causeOf(thrown)}.`]);
  return EXIT.machineFailed;
}

guardOutput();
try {
  await program.parseAsync();
} catch (thrown) {
  process.exitCode = report(thrown);
}
