import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openFirmataBoard } from '../src/index.ts';
import { connect, open, pattern, plugIn, portPath, solid } from './setup.ts';

const openFiles = () => readdirSync('/proc/self/fd').length;
const pollHandles = () =>
  (process.report.getReport() as { libuv: { type: string }[] }).libuv.filter(({ type }) => type === 'poll').length;

/** The timers that are set from now on, and have neither fired nor been cleared. */
function watchTimers(): () => unknown[] {
  const spies = [vi.spyOn(globalThis, 'setTimeout'), vi.spyOn(globalThis, 'setInterval')];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return () => spies.flatMap((spy) => spy.mock.results.map(({ value }) => value)).filter((timer) => !timer._destroyed);
}

test.for([921_600, 57_600])('closing at %i baud leaves the board dark and quiet', async (baudRate, context) => {
  const liveTimers = watchTimers();
  const { board, device, changes } = await connect(context, { baudRate }, { baudRate });
  device.buzzer.play([{ hz: 440, ms: 600_000 }]);
  board.press(42);
  await expect.poll(() => changes).toEqual(['0 down']);
  expect(liveTimers()).not.toEqual([]);
  device.lights.show(pattern(1));
  await Promise.resolve();

  await Promise.all([device.close(), device.close()]);
  expect(liveTimers()).toEqual([]);
  await expect.poll(() => board.pixels()).toEqual(solid(0));
  await expect.poll(() => board.tones).toEqual([440, 0]);
  expect(changes).toEqual(['0 down', '0 lost']);
});

test('closing ends a wait for a dead board, a search, and a start that has hardly begun', async (context) => {
  const { board, device } = await connect(context);
  board.powerOff();
  // The firmware's own pipes close first.
  await board.stopped();
  const files = openFiles();
  await device.close();
  expect(openFiles()).toBe(files - 1);

  const searching = open({ path: board.path });
  await new Promise((resolve) => board.onBytes(resolve));
  await searching.device.close();
  await open({ path: board.path }).device.close();
  expect(openFiles()).toBe(files - 1);
});

test('replugs pile up no descriptors, handles or listeners, and the libraries print nothing', async (context) => {
  const path = await portPath(context);
  const spies = [vi.spyOn(console, 'info'), vi.spyOn(console, 'log'), vi.spyOn(process, 'emitWarning')];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  const board = await plugIn({ path });
  const device = openFirmataBoard({ path });
  onTestFinished(() => device.close());
  device.lights.show(solid(0x0000ff).fill(0, 1));
  const isDrawn = () => expect.poll(() => board.pixels()[0]).toBe(0x0000ff);
  await isDrawn();
  const [files, handles] = [openFiles(), pollHandles()];

  // Node warns of the eleventh listener to an event.
  for (let count = 0; count < 12; count++) {
    await board.unplug();
    await board.plug();
    await isDrawn();
  }
  await expect.poll(openFiles).toBe(files);
  // One for each descriptor number that was new, and not one for each replug.
  expect(pollHandles() - handles).toBeLessThan(6);
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
});
