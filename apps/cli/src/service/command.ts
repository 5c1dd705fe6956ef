import type { ServiceFlags } from '@tablelit/system/service';
import type { Command } from 'commander';

export function addServiceCommand(program: Command): void {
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
      runService(program, [name, ...words], flags);
    });
}
