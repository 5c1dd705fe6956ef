/** Turns the flags and the files that they name into devices to open, as `--device` gives them. */
import { openBluetooth, openGateway, openSimulatedPins } from '@tablelit/ble';
import { chainOrder, type SerialBoard, type Setup, type TableFlags } from '@tablelit/files';
import type { CameraService, GameDevice, GameModule, Table, Tool } from '@tablelit/protocol';
import { openWled } from '@tablelit/wled';
import type { DeviceSource } from './attach.ts';
import { createSwitchboard } from './switchboard.ts';

export interface Hardware {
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

const CAMERA_GAMES = ['ludo', 'catan'];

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
  if (board && serial !== undefined) add('--serial', () => openSerialBoard(serial, board));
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
async function openSerialBoard(path: string, { module, layout, grid, wiring }: SerialBoard): Promise<GameDevice> {
  const { openFirmataBoard } = await import('@tablelit/firmata');
  const board = openFirmataBoard({ ledCount: Math.max(1, layout.lights), ...wiring, path });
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
