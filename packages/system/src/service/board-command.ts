/** Checks a board command against the program's own definition of it, and rewords it for a service. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { SetupFlags } from '@tablelit/files';
import { Problem } from '@tablelit/runtime';
import { Command } from 'commander';

export interface BoardCommand {
  readonly name: string;
  /** All that follows `tablelit`. */
  readonly words: readonly string[];
  readonly data: string;
  readonly port?: number;
  readonly ble?: boolean;
  readonly flags: SetupFlags;
}

export function readBoardCommand(program: Command, given: readonly string[], defaultData: string): BoardCommand {
  const [name = '', ...rest] = given;
  const boards = program.commands.filter(({ options }) => options.some(({ long }) => long === '--lan'));
  const board = boards.find((command) => [command.name(), ...command.aliases()].includes(name));
  if (!board) {
    const names = boards.map((command) => command.name()).join(', ');
    throw new Problem(`"${name}" is not a command that runs a table. Put one of these before its flags: ${names}.`);
  }

  // A twin without the action parses just as the service will, and starts nothing.
  const twin = new Command(board.name()).helpOption(false).configureOutput({ outputError: () => undefined });
  twin.exitOverride(({ message }) => {
    throw new Problem(`${message}\nRun "tablelit ${board.name()} --help" to see its flags.`);
  });
  const flags: string[] = [];
  for (const argument of board.registeredArguments) twin.addArgument(argument);
  for (const option of board.options) {
    const flag = option.long ?? option.flags;
    twin.addOption(option).on(`option:${option.name()}`, (value?: string | null) => {
      if (flag === '--lan' || flag === '--data') return;
      if (typeof value !== 'string') flags.push(flag);
      else flags.push(...withValue(flag, anchor(value, /[<[](\w+)/.exec(option.flags)?.[1])));
    });
  }
  twin.parse(rest, { from: 'user' });

  const { data = defaultData, port, ble } = twin.opts<Partial<BoardCommand>>();
  const operands = twin.args.map((value, index) => anchor(value, board.registeredArguments[index]?.name()));
  const fence = operands.some((operand) => operand.startsWith('-')) ? ['--'] : [];
  const words = [board.name(), ...flags, '--lan', '--data', resolve(data), ...fence, ...operands];
  return { name: board.name(), words, data: resolve(data), port, ble, flags: twin.opts() };
}

function withValue(flag: string, value: string): readonly string[] {
  return value.startsWith('-') ? [`${flag}=${value}`] : [flag, value];
}

/** A service does not start in this folder. The placeholder in a flag's help tells whether its value is a path. */
function anchor(value: string, placeholder: string | undefined): string {
  switch (placeholder) {
    case 'file':
      if (!existsSync(value))
        throw new Problem(`There is no file ${resolve(value)}, so the service could not start. Check its name.`);
      return resolve(value);
    case 'dir':
      return resolve(value);
    case 'path':
    case 'source':
      // These also take words, such as "auto".
      return existsSync(value) || /^\.\.?\//.test(value) ? resolve(value) : value;
    default:
      return value;
  }
}
