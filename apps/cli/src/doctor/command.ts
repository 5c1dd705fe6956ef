import type { Command } from 'commander';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description("check this computer's pins, permissions, ports and drivers, and say how to fix each fault")
    .option('--wiring <file>', "check a wiring file, and just what it needs (default: the service's)")
    .option('--json', 'print the findings as JSON')
    .action(async ({ json, wiring }: { readonly json?: boolean; readonly wiring?: string }) => {
      const { describeReport, examine } = await import('@tablelit/system/doctor');
      const { thisMachine } = await import('@tablelit/pi/machine');
      const report = examine(thisMachine(), wiring);
      console.log(json ? JSON.stringify(report, null, 2) : describeReport(report));
      if (!report.ok) process.exitCode = 1;
    });
}
