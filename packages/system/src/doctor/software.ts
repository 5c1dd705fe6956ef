/** Node, the optional packages that reach hardware, and the installed unit, which a change of Node can outdate. */
import { existsSync, realpathSync } from 'node:fs';
import type { Pi, PiHardware } from '@tablelit/pi';
import { read, type Machine } from '@tablelit/pi/machine';
import { findCancellation } from '../service/capabilities.ts';
import { readUnit, UNIT, type InstalledUnit } from '../service/unit.ts';
import type { tryAddon } from './addons.ts';
import { fault, note, ok, type Finding } from './finding.ts';
import { hasStrip, switchPinsOf } from './wiring.ts';

export function checkNode({ node: { version, arch } }: Machine): Finding {
  if (parseInt(version) >= 22) return ok('node', `Node ${version}.`);
  const fix =
    arch === 'arm'
      ? 'Install Node 22, the last for a 32-bit system, or a 64-bit system and Node 24.'
      : 'Install Node 24.';
  return note('node', `Node ${version} works, but the Node project no longer fixes it.`, fix);
}

export function checkDrivers(
  machine: Machine,
  pi: Pi | undefined,
  wiring: PiHardware | undefined,
  load: typeof tryAddon,
): readonly Finding[] {
  const onPi = (isWired: (wired: PiHardware) => boolean) => pi !== undefined && (!wiring || isWired(wiring));
  const drivers = [
    { name: 'serialport', use: 'a serial board', usable: true, lack: note },
    { name: '@stoprocent/noble', use: 'Bluetooth', usable: true, lack: note },
    {
      name: 'onoff',
      use: "switches on a Pi's pins",
      usable: onPi((wired) => switchPinsOf(wired).length > 0),
      lack: fault,
    },
    { name: 'spi-device', use: "a strip on a Pi's SPI", usable: onPi((wired) => hasStrip(wired, 'spi')), lack: fault },
    {
      name: 'rpi-ws281x',
      use: 'a PWM strip on a Pi 4 or older',
      usable: pi && pi.generation < 5 && onPi((wired) => hasStrip(wired, 'pwm')),
      lack: wiring ? fault : note,
    },
  ];
  const tools = machine.platform === 'linux' ? 'build-essential and python3' : 'a C++ compiler and Python';
  const reinstall = `Install ${tools}, and then install Tablelit again, with its optional dependencies.`;
  const rebuild = `With ${tools} installed, run "npm run build" in a checkout, or "npm rebuild" where npm installed Tablelit.`;
  return drivers.map(({ name, use, usable, lack }) => {
    const loading = load(name);
    if (loading.state === 'loads') return ok(name, 'Installed, and loads.');
    const isBroken = loading.state === 'broken';
    const state = isBroken ? `Does not load (${loading.reason})` : 'Not installed';
    if (usable) return lack(name, `${state}. It is needed for ${use}.`, isBroken ? rebuild : reinstall);
    const message = `${state}, and only needed for ${use}.`;
    return isBroken && machine.platform === 'linux' ? note(name, message, rebuild) : ok(name, message);
  });
}

const REINSTALL = 'Run "sudo tablelit service --install" again, with the same command.';

export function findService(machine: Machine): InstalledUnit | undefined {
  return readUnit(read(machine, `/etc/systemd/system/${UNIT}`));
}

export function checkService(machine: Machine, { node, script, capabilities }: InstalledUnit): Finding {
  const gone = [node, script].find((file) => !existsSync(file));
  if (gone !== undefined) return fault('service', `It runs ${gone}, which is not there.`, REINSTALL);
  const cancellation = findCancellation(node, capabilities);
  if (cancellation)
    return fault('service', cancellation.message, `${cancellation.fix} Then run "sudo systemctl restart tablelit".`);
  if (realpathSync(node) === machine.node.path) return ok('service', 'Installed, and runs this Node.');
  return note('service', `It runs another Node, ${node}. The Pi's drivers load in only one version.`, REINSTALL);
}
