import type { Request } from '@tablelit/arena';
import { InvalidArgumentError, type Command } from 'commander';
import { wholeNumberFrom } from '../whole-number.ts';

type Flags = Omit<Request, 'game'> & { readonly json?: boolean };

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('pit bots against each other, and report their win rates')
    .argument('<game>', 'the game to play')
    .option('--bots <names>', "one for each seat, like strong,random (default: each of the game's bots)", parseBots)
    .option('--games <number>', 'how many games to play', wholeNumberFrom(1), 200)
    .option('--seed <number>', "the first game's seed; each game takes the next", wholeNumberFrom(0), 0)
    .option('--options <json>', "the game's options, as a JSON object", parseOptions)
    .option('--fixed-seats', 'keep each bot in its seat, as teams need')
    .option('--json', 'print the report as JSON')
    .action(async (game: string, { json = false, ...flags }: Flags) =>
      (await import('./run.ts')).simulate({ game, ...flags }, json),
    );
}

function parseBots(text: string): readonly string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.includes('')) throw new InvalidArgumentError('It is a list of names, like strong,random.');
  return names;
}

function parseOptions(text: string): object {
  try {
    const options: unknown = JSON.parse(text);
    if (typeof options === 'object' && options !== null && !Array.isArray(options)) return options;
  } catch {
    // The message below says more than the parser's.
  }
  throw new InvalidArgumentError(`It is a JSON object in quotes, like '{"first":0}'.`);
}
