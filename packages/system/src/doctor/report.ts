/** Runs every check that makes sense on a machine, and words the result. */
import { findPi } from '@tablelit/pi';
import type { Machine } from '@tablelit/pi/machine';
import type { GameModule } from '@tablelit/protocol';
import { tryAddon } from './addons.ts';
import { note, ok, type Finding } from './finding.ts';
import { checkBluetooth, checkCamera, checkSerial } from './peripherals.ts';
import { checkPins, checkSpi } from './pins.ts';
import { checkDrivers, checkNode, checkService, findService } from './software.ts';
import { checkWiring } from './wiring.ts';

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
      ? [
          ok('model', pi.model),
          ...checkPins(machine, pi, wiring.hardware, hasRoot),
          ...checkSpi(machine, pi, wiring.hardware),
        ]
      : [note('model', 'This is not a Raspberry Pi, so GPIO, SPI, PWM and audio were not checked.')]),
    ...wiring.findings,
    ...checkSerial(machine),
    checkBluetooth(machine),
    ...checkCamera(machine, pi),
    checkNode(machine),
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
