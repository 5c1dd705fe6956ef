/** Opens the devices that the flags name, ours and anyone's alike, and attaches each to the station that guards it. */
import { openBluetooth, openGateway, openSimulatedPins, type PairedPin } from '@tablelit/ble';
import { attendBoard } from '@tablelit/chip/computer';
import { fieldsOf } from '@tablelit/controls';
import { deviceText, type Device, type DeviceStatus } from '@tablelit/devices';
import { chainOrder, type SerialBoard, type Setup, type TableFlags } from '@tablelit/files';
import type { Host } from '@tablelit/host';
import { say } from '@tablelit/messages';
import type { CameraService, GameDevice, GameModule, Table, Tool } from '@tablelit/protocol';
import { createGauge, Problem, reasonOf } from '@tablelit/runtime';
import { openWled } from '@tablelit/wled';
import { createSwitchboard } from './switchboard.ts';

interface Hardware {
  /** A peg board changes its game's controls. */
  readonly modules: readonly GameModule[];
  readonly tools?: ReadonlyMap<string, Tool>;
  readonly camera: CameraService | undefined;
  /** What beacon gateways send to. */
  readonly gateway: ReturnType<typeof openGateway>;
  readonly sources: readonly DeviceSource[];
  /** What the boards, as they are built, cannot do. */
  readonly warnings: readonly string[];
}

/** With the beacons that it brings with it. */
type OpenedDevice = GameDevice & { readonly pins?: readonly PairedPin[] | undefined };

interface DeviceSource {
  /** The file or the flag that it came from. */
  readonly name: string;
  /** It gives a device or a list of them, at once or as a promise. */
  readonly open: () => unknown;
}

type Printer = Pick<Console, 'log' | 'error'>;

/** The methods of each part that a device may have. */
const PARTS: Readonly<Record<Exclude<keyof Device, 'name' | 'label'>, readonly string[]>> = {
  lights: ['show'],
  switches: ['watch'],
  buzzer: ['play'],
  beacons: ['watch'],
  dice: ['expect', 'watch'],
  simulator: ['play'],
  health: ['watch'],
};

const CAMERA_GAMES = ['ludo', 'catan'];
const OPENING_MS = 10_000;

/** Opens nothing yet. `command` is the name that the table was started by. */
export async function prepareHardware(
  command: string,
  flags: TableFlags,
  setup: Setup,
  table: Table,
): Promise<Hardware> {
  const { serial, wled, ble, adapter, simulate } = flags;
  const { modules, board, wiring, pins, deviceFiles } = setup;
  const wired = wiring && (await (await import('./wired-board.ts')).prepareWiredBoard(wiring, modules, table));
  const cameraGames = CAMERA_GAMES.includes(command) ? [command] : CAMERA_GAMES;
  const dice =
    flags.camera === undefined
      ? undefined
      : (await import('@tablelit/camera/service')).prepareCamera(flags.camera, cameraGames, table.storage('camera'));
  const gateway = openGateway();

  const sources: DeviceSource[] = [];
  const add = (name: string, open: () => unknown) => sources.push({ name, open });
  add('the gateways', () => ({ game: 'molkky', ...gateway, pins }));
  if (board && serial !== undefined) add('--serial', () => openSerialBoard(serial, board, table));
  if (board && wled)
    add('--wled', () => ({ game: board.module.game.id, ...openWled({ address: wled, leds: board.layout.lights }) }));
  if (ble) add('--ble', () => ({ game: 'molkky', ...openBluetooth({ adapter }) }));
  if (simulate) add('--simulate', () => ({ game: 'molkky', ...openSimulatedPins({}) }));
  if (wired) add(wiring.file, wired.open);
  if (dice) add('--camera', () => dice.open());
  for (const file of deviceFiles) add(file, () => openModule(file));

  const warnings = [
    ...(wiring?.warnings.map(({ message }) => message) ?? []),
    ...(board && serial !== undefined ? shortfallsOf(board) : []),
  ];
  return { modules: wired?.modules ?? modules, tools: wired?.tools, camera: dice?.service, gateway, sources, warnings };
}

async function openModule(file: string): Promise<unknown> {
  const open = await (await import('@tablelit/files/modules')).importDevice(file);
  return open();
}

/** A serial board numbers its buttons from 0, and the nth is the layout's nth switch. */
async function openSerialBoard(path: string, serial: SerialBoard, table: Table): Promise<GameDevice> {
  const { module, layout, grid, wiring } = serial;
  const { openFirmataBoard } = await import('@tablelit/firmata');
  const board = openFirmataBoard({ ledCount: Math.max(1, layout.lights), ...wiring, path });
  if (module.game.id === 'ludo') {
    const given = Object.fromEntries(Object.entries(wiring ?? {}).filter(([key]) => serial.named?.includes(key)));
    board.watchScript((line) => void attendBoard(table, line, given));
  }
  const { patched } = createSwitchboard(board, {
    switches: Object.fromEntries(layout.switches.map((id, button) => [id, String(button)])),
    leds: chainOrder(layout, grid).map((led) => [led]),
    ledCount: layout.lights,
  });
  return { ...board, game: module.game.id, lights: patched.lights, switches: patched.switches };
}

/** A half-built board may run, but its owner should know what it cannot do. */
export function shortfallsOf({ module: { game, title = game.id }, layout, wiring }: SerialBoard): readonly string[] {
  if (!wiring) return [];
  const buttons = wiring.buttons.filter((pin) => pin !== null).length;
  // Ludo's buttons are its seats, and not every seat need be taken.
  const tooFew =
    game.id === 'ludo'
      ? buttons < 2 && 'Starting a game on the board takes two buttons, and serial.buttons has fewer.'
      : buttons < layout.switches.length &&
        `${title} has ${layout.switches.length} switches, and serial.buttons has only ${buttons}.`;
  const tooShort =
    wiring.ledCount < layout.lights &&
    `${title} has ${layout.lights} lights, and serial.ledCount shows only the first ${wiring.ledCount}.`;
  return [tooShort, tooFew].filter((shortfall) => shortfall !== false);
}

/** Returns at once, since a device may take long to open. The function that it returns closes them all. */
export function attachDevices(
  host: Pick<Host, 'stations' | 'attach'>,
  sources: readonly DeviceSource[],
  print: Printer,
  patienceMs: number = OPENING_MS,
): () => Promise<unknown> {
  const closers: (() => Promise<void>)[] = [];
  const printed = new Set<Device['health']>();

  async function close(device: GameDevice | undefined, source: string): Promise<void> {
    try {
      await device?.close?.();
    } catch (error) {
      print.error(`The device of ${source} failed to close (${reasonOf(error)}).`);
    }
  }

  function attach(device: OpenedDevice, source: string): void {
    // Even a device that is refused may hold a port.
    closers.push(() => close(device, source));
    const fault = deviceFault(device, [...host.stations.keys()]);
    if (fault) throw new Error(fault);
    const { name, game, health, pins } = device;
    const station = host.stations.get(game);
    if (Array.isArray(pins)) station?.send({ type: 'usePins', pins }, 'host');
    // The station reports a fault, but cannot know where the device came from.
    let hasFailed = false;
    station?.watchHardware((statuses) => {
      if (hasFailed) return;
      hasFailed = statuses.some((status) => status.name === name && status.key === 'station.device-failed');
      if (hasFailed) print.error(`${name} is the device of ${source}. Only its first fault is printed.`);
    });
    // One camera may serve several games.
    host.attach(health && printed.has(health) ? device : withPrintedHealth(device, print));
    printed.add(health);
  }

  async function start({ name, open }: DeviceSource): Promise<void> {
    const slow = `${name} has not opened its device after ${patienceMs / 1000} s. It is attached if it ever does.`;
    const timer = setTimeout(() => print.error(slow), patienceMs).unref();
    try {
      const devices = [await open()].flat();
      for (const device of devices.length > 0 ? devices : [undefined]) attach(device as OpenedDevice, name);
    } catch (error) {
      const message = `The device of ${name} is not attached. ${reasonOf(error)}`;
      print.error(error instanceof Problem ? error.message : message);
    } finally {
      clearTimeout(timer);
    }
  }

  for (const source of sources) void start(source);
  return () => Promise.all(closers.map((closer) => closer()));
}

function deviceFault(given: unknown, games: readonly string[]): string | undefined {
  const device = fieldsOf(given);
  if (typeof device.name !== 'string' || typeof device.game !== 'string')
    return 'Its function must return an object with a "name" and a "game".';
  if (!games.includes(device.game))
    return `It is for "${device.game}", and the games with controls are: ${games.join(', ')}.`;
  for (const [part, methods] of Object.entries(PARTS)) {
    const missing = methods.find((method) => typeof fieldsOf(device[part])[method] !== 'function');
    if (device[part] !== undefined && missing) return `Its "${part}.${missing}" must be a function.`;
  }
  return undefined;
}

/** Prints each change of state, and of what is wrong. A device that is well may count things in its message. */
function withPrintedHealth(device: GameDevice, print: Printer): GameDevice {
  const { name, label, game, lights, switches, buzzer, beacons, dice, simulator } = device;
  // A device that cannot tell how it is still shows on the pages.
  const health =
    device.health ??
    createGauge<DeviceStatus>({ state: 'ready', ...say('device.attached', { name: deviceText(device) }) });
  let wasReady = false;
  const printing: Device['health'] = {
    watch: (listener) =>
      health.watch((status) => {
        const { state, message } = fieldsOf(status);
        if (!wasReady || state !== 'ready') print.log(message);
        wasReady = state === 'ready';
        listener(status);
      }),
  };
  return { name, label, game, lights, switches, buzzer, beacons, dice, simulator, health: printing };
}
