import { expect, test } from 'vitest';
import type { PiHardwareInput } from '../src/index.ts';
import { BUILT, runBoard, simulate, SOURCE } from './setup.ts';

const matrix = { rows: [4, 5, 6], columns: [22, 23, 24, 25] };
const hardware: PiHardwareInput = {
  matrix,
  buttons: [26],
  strips: [
    { driver: 'pwm', leds: 2 },
    { driver: 'spi', leds: 2, order: 'BRG' },
  ],
  gamma: 1,
};
const colors = [0x010203, 0xff0080, 0x00ff00, 0x123456];
const dark = [0, 0, 0, 0];

test.for([
  ['source', SOURCE],
  ['the bundle', BUILT],
])('reads switches, lights both strips and closes cleanly, from %s', async ([, entry]) => {
  const pi = simulate(hardware, { base: 571 });
  const board = await runBoard(pi, hardware, entry);
  expect(board.status()).toMatchObject({
    state: 'ready',
    message: 'Reading 13 switches. Driving 2 LEDs on GPIO 18. Driving 2 LEDs on SPI bus 0.',
  });
  const chord = ['r0c0', 'r0c3', 'r2c0', 'gpio26'];
  for (const id of chord) pi.set(id, true);
  await board.hears(...chord.map((id) => `${id} down`));
  for (const id of chord.slice(1)) pi.set(id, false);
  await board.hears(...chord.slice(1).map((id) => `${id} up`));
  board.child.send([colors]);
  await expect.poll(pi.leds).toEqual(colors);

  board.child.send('close');
  expect(await board.ended).toEqual([0, null]);
  await board.hears('r0c0 lost');
  expect([pi.leds(), pi.pins(), pi.hasShorted()]).toEqual([dark, {}, false]);
});

test.for(['exit', 'throw', 'SIGINT', 'SIGTERM'] as const)('goes dark and releases its pins on %s', async (how) => {
  const pi = simulate(hardware);
  const board = await runBoard(pi, hardware, BUILT);
  board.child.send([colors]);
  await expect.poll(pi.leds).toEqual(colors);
  expect(Object.keys(pi.pins())).toHaveLength(8);
  if (how === 'exit' || how === 'throw') board.child.send(how);
  else board.child.kill(how);
  await board.ended;
  expect([pi.leds(), pi.pins()]).toEqual([dark, {}]);
});

test("leaves a signal to the program's own handler, which rpi-ws281x would not", async () => {
  const pi = simulate(hardware);
  const board = await runBoard(pi, hardware, BUILT);
  board.child.send('handle signals');
  await board.hears('signals handled');
  board.child.kill('SIGTERM');
  await board.hears('signal caught');
  expect(Object.keys(pi.pins())).toHaveLength(8);
  board.child.send('close');
  expect(await board.ended).toEqual([7, null]);
});

test('takes over the pins and LEDs that a killed process left', async () => {
  const pi = simulate(hardware);
  const first = await runBoard(pi, hardware, BUILT);
  first.child.send([colors]);
  await expect.poll(pi.leds).toEqual(colors);
  first.child.kill('SIGKILL');
  await first.ended;
  expect(pi.pins()).not.toEqual({});

  const second = await runBoard(pi, hardware, BUILT);
  expect(pi.leds()).toEqual(dark);
  pi.set('r1c2', true);
  await second.hears('r1c2 down');
});

test.for([
  [{ spiBuses: [] }, /no \/dev\/spidev0\.0.*dtoverlay=/],
  [{ spiBufferBytes: 100 }, /spidev\.bufsiz/],
  [{ pwmError: 'mmap() failed' }, /GPIO 18 are off.*needs root/],
  [{ pwmError: 'Hardware revision is not supported' }, /move the strip to SPI/],
  [{ brokenDrivers: ['spi-device', 'rpi-ws281x'] }, /rpi-ws281x driver did not load.*spi-device driver did not load/],
] as const)('keeps its switches with %j', async ([options, message]) => {
  const pi = simulate(hardware, options);
  const board = await runBoard(pi, hardware, BUILT);
  expect(board.status()).toMatchObject({ state: 'limited', message: expect.stringMatching(message) });
  pi.set('gpio26', true);
  await board.hears('gpio26 down');
  board.child.send('close');
  expect(await board.ended).toEqual([0, null]);
  // The real addon would crash.
  if ('pwmError' in options) expect(pi.calls().map(({ call }) => call)).not.toContain('reset');
});

test.for([
  [{ busyPins: [24] }, /GPIO 24 could not be opened.*config\.txt/],
  [{ brokenDrivers: ['onoff'] }, /onoff driver did not load \(Could not locate the bindings file\)/],
  [{ permissionLagMs: 1e9 }, /usermod -aG gpio/],
] as const)('keeps its lights with %j', async ([options, message]) => {
  const pi = simulate(hardware, options);
  const board = await runBoard(pi, hardware, BUILT);
  expect(board.status()).toMatchObject({ state: 'limited', message: expect.stringMatching(message) });
  board.child.send([colors]);
  await expect.poll(pi.leds).toEqual(colors);
  board.child.send('close');
  await board.ended;
  expect(pi.pins()).toEqual({});
});

test('has failed when no part works', async () => {
  const pi = simulate(hardware, { brokenDrivers: ['onoff', 'spi-device', 'rpi-ws281x'] });
  expect((await runBoard(pi, hardware, BUILT)).status().state).toBe('failed');
});
