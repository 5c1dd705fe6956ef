#!/usr/bin/env node
import { Problem } from '@tablelit/runtime';
import { StorageError } from '@tablelit/sqlite';
import { exitCodeOf } from '@tablelit/system';
import { Argument, Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { printLink, runBackup, runRestore } from './data.ts';
import type { DiceFlags } from './dice.ts';
import { exitSoon, onOutputError } from './exit.ts';
import { deviceFiles, gameFiles, notEmpty, parseAdapter, parseCount, parsePort, parseWled } from './flags.ts';
import type { ServeFlags } from './serve.ts';
import { addToolCommands } from './tool-commands.ts';

const program = new Command('tablelit')
  .description('A referee for physical games.')
  .version(manifest.version)
  .showHelpAfterError('Run "tablelit --help" to see the commands and their flags.');

const textOption = (flags: string, description: string) => new Option(flags, description).argParser(notEmpty);

const data = textOption('--data <dir>', "where games are kept (default: the platform's data folder)");
const wiring = textOption('--wiring <file>', "a YAML file of what is on this Raspberry Pi's pins, or on WLED");
const serial = textOption('--serial <path>', 'the serial port of a board, or "auto"');
const wled = new Option('--wled <host[:port]>', "show the board's lights on a WLED controller").argParser(parseWled);
const camera = textOption(
  '--camera <source>',
  'read real dice from rpicam[:shutter=MS,gain=N,focus=CM], /dev/videoN, avfoundation:NAME, dshow:NAME or a video file',
);

const beacons = [
  new Option('--ble', "hear the beacons through this computer's Bluetooth"),
  new Option('--adapter <name>', 'on Linux, which Bluetooth adapter hears them, such as hci1')
    .argParser(parseAdapter)
    .implies({ ble: true }),
  textOption('--pins <file>', 'a JSON or CSV table of which beacon is in which pin'),
  new Option('--simulate', 'simulated pins, with a panel on the page to throw them').conflicts(['ble', 'pins']),
];

const serve = async (command: string, flags: ServeFlags) => (await import('./serve.ts')).serve(command, flags);

const tables = new Set<Command>();

function tableCommand(name: string, description: string, hardware: readonly Option[] = []): Command {
  const command = program
    .command(name)
    .description(description)
    .option('--port <number>', 'the port of the pages and the HTTP routes', parsePort, 8450)
    .addOption(data)
    .option('--lan', 'listen on the local network too, not only on this computer')
    .option('--mqtt <url>', 'an MQTT broker: mqtt://, mqtts://, ws:// or wss://', notEmpty)
    .addOption(gameFiles)
    .addOption(deviceFiles)
    .option('--config <file>', 'a YAML or JSON file of pins and settings')
    .action((flags: ServeFlags) => serve(name, flags));
  for (const option of hardware) command.addOption(option);
  tables.add(command);
  return command;
}

tableCommand('serve', 'run a table with every game, and its boards drawn in the browser', [serial, wiring, wled]);
tableCommand('ludo', 'run a table with a Ludo board attached', [serial, wiring, wled, camera]);
tableCommand('catan', 'run a table with a Catan peg board attached', [wiring, camera]);
tableCommand('molkky', 'run a table that scores Mölkky from beacons in the pins, or from taps', beacons);
tableCommand('join', "run a table as another board's guest", [serial, wiring, wled, camera, ...beacons])
  .argument('<invite>', "from the host's page; it is kept, so any of the commands above then rejoins")
  .action((invite: string, flags: ServeFlags) => serve('join', { ...flags, invite }));

program
  .command('wiring')
  .description('write a ready-made wiring file, or the JSON Schema of all of them')
  .showHelpAfterError()
  .addArgument(new Argument('<name>').choices(['six-tile', '19-tile', 'ludo', 'schema']))
  .argument('[file]', 'where to write it (default: standard output)', notEmpty)
  .action(async (name: string, file?: string) => (await import('./wiring.ts')).writeReadyMade(name, file));

program
  .command('app')
  .description('write the static app, which runs on a phone alone')
  .argument('<dir>', 'the folder to write it to', notEmpty)
  .action(async (folder: string) => (await import('./app.ts')).writeApp(folder));

program
  .command('dice')
  .description('read the dice in photos')
  .argument('<image...>', 'JPEG or PNG files')
  .option('--count <number>', 'how many dice each photo has (default: as many as are found)', parseCount)
  .addOption(
    new Option('--pips <colour>', 'the colour of the pips (default: the one that reads)').choices(['dark', 'light']),
  )
  .option('--json', 'print the readings as JSON')
  .action(async (files: string[], flags: DiceFlags) => (await import('./dice.ts')).readPhotos(files, flags));

const dataCommand = (usage: string, summary: string) => program.command(usage).description(summary).addOption(data);

dataCommand('link', "print the host's link and QR code again").action(printLink);
dataCommand('backup <file>', 'copy the data safely, even while a game runs').action(runBackup);
dataCommand('restore <file>', 'put a backup in place, and keep what it replaces').action(runRestore);
addToolCommands(program);

// A table goes on running after its action, and ends at once if that fails. Every other command is brief.
let isBrief = false as boolean;

program.hook('preAction', (_, command) => {
  isBrief = !tables.has(command);
  if (isBrief) process.stdout.on('error', onOutputError);
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Problem || error instanceof StorageError ? error.message : error);
  process.exitCode = exitCodeOf(error);
  if (!isBrief) process.exit();
}
if (isBrief) exitSoon();
