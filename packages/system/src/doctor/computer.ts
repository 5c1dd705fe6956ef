/** What any computer may have: serial ports, Bluetooth, cameras, Node, its drivers and the installed service. */
import { existsSync, realpathSync } from 'node:fs';
import type { Pi, PiHardware } from '@tablelit/pi';
import { hasProgram, list, read, type Machine } from '@tablelit/pi/machine';
import { findCancellation, readUnit, UNIT, type InstalledUnit } from '../service/unit.ts';
import type { tryAddon } from './addons.ts';
import { checkGroup, fault, note, ok, type Finding } from './finding.ts';
import { hasStrip, switchPinsOf } from './pins.ts';

export function checkComputer(machine: Machine, pi: Pi | undefined): readonly Finding[] {
  return [...checkSerial(machine), checkBluetooth(machine), ...checkCamera(machine, pi), checkNode(machine)];
}

function checkSerial(machine: Machine): readonly Finding[] {
  if (machine.platform === 'win32') return [note('serial ports', 'Not checked here: see Device Manager.')];
  const ports = list(machine, '/dev', /^(ttyUSB|ttyACM|cu\.(usb|wchusb|SLAB))/);
  const present = ports.length > 0;
  const need = { groups: ['dialout', 'uucp'], what: 'serial ports', present } as const;
  return [
    present
      ? ok('serial ports', `Found ${ports.join(', ')}.`)
      : note('serial ports', 'None on USB.', 'For a serial board, plug it in with a cable that carries data.'),
    ...(machine.platform === 'linux' ? [checkGroup(machine, need)] : []),
  ];
}

function checkBluetooth(machine: Machine): Finding {
  if (machine.platform === 'darwin')
    return note('bluetooth', 'Not checked on macOS.', 'For --ble, allow Bluetooth for your terminal.');
  if (machine.platform !== 'linux') return note('bluetooth', 'Not checked on this system.');
  const adapters = list(machine, '/sys/class/bluetooth', /^hci\d+$/);
  if (adapters.length === 0)
    return note('bluetooth', 'No adapter.', 'For --ble, plug one in, or on a Pi remove dtoverlay=disable-bt.');
  const blocked = (adapter: string, how: string) =>
    list(machine, adapter, /^rfkill/).some((folder) => read(machine, `${folder}/${how}`) === '1');
  const usable = adapters.filter((adapter) => !blocked(adapter, 'soft') && !blocked(adapter, 'hard'));
  if (usable.length === 0) {
    const hard = adapters.every((adapter) => blocked(adapter, 'hard'));
    const fix = hard ? "turn on this computer's radio switch" : 'run "sudo rfkill unblock bluetooth"';
    return note('bluetooth', 'It is switched off.', `For --ble, ${fix}.`);
  }
  const found = `Found ${usable.map((adapter) => adapter.split('/').at(-1)).join(', ')}.`;
  const permission = 'Outside the service, --ble needs a permission, and says how to give it.';
  return ok('bluetooth', machine.isRoot ? found : `${found} ${permission}`);
}

function checkCamera(machine: Machine, pi: Pi | undefined): readonly Finding[] {
  const program = (name: string, use: string, install: string) =>
    hasProgram(machine, name) || hasProgram(machine, `${name}.exe`)
      ? ok(name, 'Installed.')
      : note(name, 'Not installed.', `For ${use}, ${install}.`);
  const ffmpeg = machine.platform === 'darwin' ? 'run "brew install ffmpeg"' : 'install the package ffmpeg';
  const programs = [
    ...(pi ? [program('rpicam-vid', 'a Pi camera', 'run "sudo apt install rpicam-apps"')] : []),
    program('ffmpeg', 'a webcam', ffmpeg),
  ];
  if (machine.platform !== 'linux') return [note('camera', 'Not checked on this system.'), ...programs];

  // A Pi lists its video codecs and image processors as /dev/video* too.
  const cameras = list(machine, '/dev', /^video\d+$/).filter((device) => {
    const name = read(machine, `${device.replace('/dev', '/sys/class/video4linux')}/name`);
    return !/^(bcm2835-(codec|isp)|rpivid|rpi-hevc|pispbe)/.test(name);
  });
  if (cameras.length === 0)
    return [note('camera', 'None found.', 'To read real dice, connect one; a Pi camera needs a reboot.'), ...programs];
  const group = checkGroup(machine, { groups: ['video'], what: 'cameras', present: pi !== undefined });
  return [ok('camera', `Found ${cameras.join(', ')}.`), group, ...programs];
}

function checkNode({ node: { version, arch } }: Machine): Finding {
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
  const hasSwitches = pi && (!wiring || switchPinsOf(wiring).length > 0);
  const hasSpi = pi && (!wiring || hasStrip(wiring, 'spi'));
  const hasPwm = pi && pi.generation < 5 && (!wiring || hasStrip(wiring, 'pwm'));
  const drivers = [
    { name: 'serialport', use: 'a serial board', usable: true, lack: note },
    { name: '@stoprocent/noble', use: 'Bluetooth', usable: true, lack: note },
    { name: 'onoff', use: "switches on a Pi's pins", usable: hasSwitches, lack: fault },
    { name: 'spi-device', use: "a strip on a Pi's SPI", usable: hasSpi, lack: fault },
    { name: 'rpi-ws281x', use: 'a PWM strip on a Pi 4 or older', usable: hasPwm, lack: wiring ? fault : note },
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
