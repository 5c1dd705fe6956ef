/** Runs every check that makes sense on a machine, and words the result. */
import { readWiring } from '@tablelit/files/wiring';
import { findPi, type Pi } from '@tablelit/pi';
import type { Machine } from '@tablelit/pi/machine';
import type { GameModule } from '@tablelit/protocol';
import { Problem } from '@tablelit/runtime';
import { tryAddon } from './addons.ts';
import { checkComputer, checkDrivers, checkService, findService } from './computer.ts';
import { fault, note, ok, type Finding } from './finding.ts';
import { checkPins } from './pins.ts';

export interface Report {
  /** Whether no finding is a fault. */
  readonly ok: boolean;
  readonly findings: readonly Finding[];
}

/** Without `wiringFile`, it is the installed service's, if there is one. */
export function examine(
  machine: Machine,
  wiringFile?: string,
  modules?: readonly GameModule[],
  load = tryAddon,
): Report {
  const pi = findPi(machine);
  const service = findService(machine);
  const wiring = checkWiring(machine, wiringFile ?? service?.wiring, pi, modules);
  const hasRoot = service && wiringFile === undefined ? service.user === 'root' : machine.isRoot;
  const findings = [
    ...(pi
      ? [ok('model', pi.model), ...checkPins(machine, pi, wiring.hardware, hasRoot)]
      : [note('model', 'This is not a Raspberry Pi, so GPIO, SPI, PWM and audio were not checked.')]),
    ...wiring.findings,
    ...checkComputer(machine, pi),
    ...checkDrivers(machine, pi, wiring.hardware, load),
    ...(service ? [checkService(machine, service)] : []),
  ];
  return { ok: findings.every(({ status }) => status !== 'fault'), findings };
}

export function describeReport({ findings }: Report): string {
  const width = Math.max(...findings.map(({ check }) => check.length)) + 2;
  const indent = ' '.repeat(7 + width);
  const lines = findings.flatMap(({ check, status, message, fix }) => [
    `${(status === 'fault' ? 'FAULT' : status).padEnd(7)}${check.padEnd(width)}${message.replaceAll('\n', `\n${indent}`)}`,
    ...(fix === undefined ? [] : [`${indent}Fix: ${fix}`]),
  ]);
  const faults = findings.filter(({ status }) => status === 'fault').length;
  const count = faults === 1 ? '1 fault' : `${faults || 'No'} faults`;
  return `${lines.join('\n')}\n\n${count}. A note matters only if you use what it names.`;
}

/** Reads the file just as a board does. Without a sound one, a Pi is checked for all that the ready-made wirings use. */
function checkWiring(machine: Machine, file: string | undefined, pi: Pi | undefined, modules?: readonly GameModule[]) {
  if (file === undefined) {
    const fix = 'To check just what your board needs, add --wiring FILE.';
    return { findings: pi ? [note('wiring', 'No file was read, so switches and strips are assumed.', fix)] : [] };
  }
  try {
    const { game, hardware, warnings, layout, island } = readWiring(file, { machine, modules, mayLackGame: true });
    // Each warning ends with its own fix.
    const strips = warnings.map(({ message, staysDark }) => (staysDark ? fault : note)('strips', message));
    const read = `Read ${file}, for ${game}.`;
    if (layout ?? island) return { hardware, findings: [ok('wiring', read), ...strips] };
    const unchecked = `${read} That game is not loaded, so its switches and lights were not checked.`;
    return { hardware, findings: [note('wiring', unchecked, 'Name its module with --game.'), ...strips] };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { findings: [fault('wiring', error.message, 'Correct the file. Until then, no board starts with it.')] };
  }
}
