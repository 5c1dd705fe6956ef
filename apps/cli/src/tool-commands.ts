/** The commands that run no table. Each loads its code only when it is run. */
import { readGames, type TableFlags } from '@tablelit/files';
import type { ServiceFlags } from '@tablelit/system/service';
import type { Command } from 'commander';
import { gameFiles, parseBots, parseGames, parseOptions, parseSeconds, parseSeed, parseShare } from './flags.ts';
import type { FuzzFlags } from './fuzz.ts';
import type { ReplayFlags } from './replay.ts';
import type { SimulateFlags } from './simulate.ts';

export function addToolCommands(program: Command): void {
  program
    .command('service')
    .description('print or install a systemd unit that runs a board command from power on')
    .argument('<command>', 'a command that runs a table, such as catan')
    .argument('[flags...]', "that command's own flags; --lan is always added")
    .option('--install', 'write the unit, and start it now and at every boot (needs sudo)')
    .option('--user <name>', 'the account that runs it; a PWM strip needs root (default: yours)')
    .allowUnknownOption()
    .action(async (name: string, words: string[], flags: ServiceFlags) => {
      const { runService } = await import('@tablelit/system/service');
      const { text, notes } = await runService(program, [name, ...words], flags);
      for (const note of notes) console.error(note);
      process.stdout.write(text);
    });

  program
    .command('doctor')
    .description("check this computer's pins, permissions, ports and drivers, and say how to fix each fault")
    .option('--wiring <file>', "check a wiring file, and just what it needs (default: the service's)")
    .addOption(gameFiles)
    .option('--json', 'print the findings as JSON')
    .action(async ({ json, wiring, game }: TableFlags & { readonly json?: boolean }) => {
      const { describeReport, examine } = await import('@tablelit/system/doctor');
      const { thisMachine } = await import('@tablelit/pi/machine');
      const report = examine(thisMachine(), wiring, await readGames({ game }));
      console.log(json ? JSON.stringify(report, null, 2) : describeReport(report));
      if (!report.ok) process.exitCode = 1;
    });

  program
    .command('simulate')
    .description('pit bots against each other, and report their win rates')
    .argument('<game>', 'the id of the game to play')
    .addOption(gameFiles)
    .option('--config <file>', 'a config file, for the games that it lists')
    .option(
      '--bots <names>',
      "a name or a file for each seat, like strong,./my-bot.js (default: each of the game's bots)",
      parseBots,
    )
    .option('--games <number>', 'how many games to play', parseGames, 200)
    .option('--seed <number>', "the first game's seed; each game takes the next", parseSeed, 0)
    .option('--options <json>', "the game's options, as a JSON object", parseOptions)
    .option('--fixed-seats', 'keep each bot in its seat, as teams need')
    .option('--json', 'print the report as JSON')
    .action(async (game: string, flags: SimulateFlags) => (await import('./simulate.ts')).simulate(game, flags));

  program
    .command('fuzz')
    .description('play random games under every rule option, and look for faults')
    .argument('[game]', 'a game, or the path of a module with your own (default: every game)')
    .option('--time <duration>', 'how long to play in all, like 90s, 5m or 8h (default: 10s a game)', parseSeconds)
    .option('--games <number>', 'how many of each game to play', parseGames)
    .option('--seed <number>', 'plays the same games again (default: a fresh one)', parseSeed)
    .option('--depth <share>', 'the share of steps that get the deep laws too (default: 0.01)', parseShare)
    .option('--out <dir>', "where to save a failure's record", '.')
    .option('--json', 'print the report as JSON')
    .action(async (game: string | undefined, flags: FuzzFlags) => (await import('./fuzz.ts')).runFuzz(game, flags));

  program
    .command('replay')
    .description('show a record step by step')
    .argument('<file>', 'a downloaded save, or a failure from "tablelit fuzz"')
    .option('--game <module>', 'the module of your own game, for a record of that')
    .option('--json', 'print the steps as JSON')
    .action(async (file: string, flags: ReplayFlags) => (await import('./replay.ts')).runReplay(file, flags));
}
