/** What any computer may have: serial ports, Bluetooth and cameras. */
import type { Pi } from '@tablelit/pi';
import { hasProgram, list, read, type Machine } from '@tablelit/pi/machine';
import { checkGroup, note, ok, type Finding } from './finding.ts';

export function checkSerial(machine: Machine): readonly Finding[] {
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

export function checkBluetooth(machine: Machine): Finding {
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

export function checkCamera(machine: Machine, pi: Pi | undefined): readonly Finding[] {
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
