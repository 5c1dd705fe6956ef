import { createRequire } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Driver } from '../src/driver.ts';
import { openPort } from '../src/port.ts';
import { driverFor } from '../src/serialport.ts';

interface Lines {
  readonly dtr: boolean;
  readonly rts: boolean;
}

/** A board, as far as the two lines bear on it. */
interface Board {
  readonly usb: { vendorId?: string; productId?: string };
  sense(lines: Lines): void;
  pressReset?(): void;
  answers(): boolean;
}

const OFF: Lines = { dtr: false, rts: false };

/** Two crossed transistors: RTS alone holds the chip in reset, and DTR alone holds its boot pin low. */
function devBoard(vendorId?: string): Board {
  let [lines, isRunning] = [OFF, true];
  const isHeld = () => lines.rts && !lines.dtr;
  const boot = () => void (isRunning = !isHeld() && !(lines.dtr && !lines.rts));
  return {
    usb: { vendorId },
    sense(next) {
      const wasHeld = isHeld();
      lines = next;
      if (wasHeld || isHeld()) boot();
    },
    pressReset: boot,
    answers: () => isRunning,
  };
}

/** An ESP32-S3's own USB: DTR alone asks for the bootloader, RTS alone resets, and neither forgets the request. */
function usbJtagBoard(): Board {
  let [wantsBootloader, isRunning] = [false, true];
  return {
    usb: { vendorId: '303A', productId: '1001' },
    sense({ dtr, rts }) {
      if (!rts) wantsBootloader = dtr;
      else if (!dtr) isRunning = !wantsBootloader;
    },
    answers: () => isRunning,
  };
}

/** A Leonardo or a Pico sends nothing until DTR says that a program listens. */
function nativeBoard(vendorId: string): Board {
  let isHeard = false;
  return { usb: { vendorId }, sense: ({ dtr }) => void (isHeard = dtr), answers: () => isHeard };
}

/** An Arduino on an FTDI cable resets whenever RTS comes on, and then needs seconds to boot. */
function cableBoard(): Board {
  let [wasOn, resets] = [false, 0];
  return {
    usb: { vendorId: '0403' },
    sense({ rts }) {
      if (rts && !wasOn) resets++;
      wasOn = rts;
    },
    answers: () => resets <= 1,
  };
}

/** serialport's real JavaScript for Windows, over a model of its C++ and of Windows' driver. */
function onWindows(board: Board, canSetLines = true): Driver {
  const require = createRequire(createRequire(import.meta.url).resolve('serialport'));
  const { WindowsBinding } = require('@serialport/bindings-cpp');
  const addon = require('@serialport/bindings-cpp/dist/load-bindings.js');
  let [lines, settings] = [OFF, OFF];
  function drive(...changes: Partial<Lines>[]): void {
    for (const change of changes) board.sense((lines = { ...lines, ...change }));
  }
  const calls = {
    asyncList: () => [{ path: 'COM3', ...board.usb }],
    asyncOpen: (_: string, { hupcl }: { hupcl: boolean }) => (drive((settings = { dtr: hupcl, rts: false })), 1),
    asyncUpdate: () => drive(settings),
    asyncSet(_: number, { dtr, rts }: Lines) {
      if (!canSetLines) throw new Error('Setting options on COM port (SetCommMask): Unknown error code 1');
      drive({ rts }, { dtr });
    },
    asyncRead: () => new Promise(() => undefined),
    asyncFlush: () => undefined,
    asyncClose: () => drive({ dtr: false }, { rts: false }),
  };
  for (const [name, call] of Object.entries<(...args: never[]) => unknown>(calls)) {
    vi.spyOn(addon, name).mockImplementation(async (...args) => call(...(args as never[])));
  }
  onTestFinished(() => void vi.restoreAllMocks());
  return WindowsBinding;
}

/** Whether the board answers after a reset at each speed that a search tries. */
async function answersAtEachSpeed(driver: Driver, board: Board): Promise<boolean[]> {
  const port = await openPort(driver, 'com3', 921_600);
  const answers: boolean[] = [];
  for (const baudRate of [921_600, 57_600, 921_600]) {
    await port.restart(baudRate);
    board.pressReset?.();
    answers.push(port.isOpen() && board.answers());
  }
  await port.close();
  return answers;
}

test('serialport as it comes leaves a dev board in its bootloader after a reset', async () => {
  const board = devBoard('10C4');
  expect(await answersAtEachSpeed(onWindows(board), board)).toEqual([false, false, false]);
});

test.for([
  ['a dev board with a CP2102', devBoard('10C4')],
  ['a dev board with a CH340', devBoard('1A86')],
  ['a dev board with an unknown bridge', devBoard()],
  ["an ESP32-S3's own USB", usbJtagBoard()],
  ['a Leonardo', nativeBoard('2341')],
  ['a board with native USB from an unknown maker', nativeBoard('F055')],
  ['an Arduino on an FTDI cable', cableBoard()],
] as const)('on Windows, %s answers at every speed, and again at the next start', async ([, board]) => {
  const driver = driverFor('win32', onWindows(board));
  for (let start = 0; start < 2; start++) expect(await answersAtEachSpeed(driver, board)).toEqual([true, true, true]);
});

test('on Windows, a virtual port with no lines to set still opens', async () => {
  const board = nativeBoard('');
  expect(await answersAtEachSpeed(driverFor('win32', onWindows(board, false)), board)).toEqual([true, true, true]);
});

test.for(['linux', 'darwin'])('on %s the lines are left to the system', (platform) => {
  const binding = onWindows(devBoard());
  expect(driverFor(platform, binding)).toBe(binding);
});
