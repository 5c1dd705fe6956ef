/** Someone's own game and devices, through the built command. */
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI, runTable } from '@tablelit/testing/command';
import { needsBoard, scratchFolder } from '@tablelit/testing/needs';
import { startPtyBoard } from '@tablelit/testing/pty-board';
import { startSimulatedPi } from '@tablelit/testing/simulated-pi';
import { startSimulatedWled } from '@tablelit/testing/simulated-wled';
import { expect, onTestFinished, test } from 'vitest';

const LAMPS = fileURLToPath(new URL('../../../packages/files/test/lamps.js', import.meta.url));
const WIRING = 'game: lamps\nbuttons: [5, 6]\nstrips: [{ driver: spi }]\ndirection: columns\nstartCorner: top-right\n';

function written(name, text) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

async function serve(flags, env = {}) {
  const table = await runTable(['serve', '--data', scratchFolder(), '--game', LAMPS, ...flags], { env });
  onTestFinished(() => table.stop('SIGKILL'));
  return table;
}

const tablelit = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: dirname(LAMPS), encoding: 'utf8' });
const lit = (leds = []) => leds.flatMap((color, led) => (color > 0 ? led : []));

test("a serial board's buttons are the layout's switches, and its chain snakes through the grid", async (context) => {
  await needsBoard(context);
  const board = await startPtyBoard({ path: join(scratchFolder(), 'tty') });
  onTestFinished(() => board.close());
  const wled = await startSimulatedWled({ leds: 6, brightness: 255 });
  onTestFinished(wled.powerOff);
  const config = written('a.yaml', 'serial: { serpentine: true, startCorner: bottom-left }');
  const table = await serve(['--serial', board.path, '--config', config, '--wled', wled.address]);
  await expect.poll(table.output).toContain('Connected to');
  for (const [light, [pin, led]] of [
    [42, 5],
    [6, 4],
    [9, 3],
    [11, 0],
    [35, 1],
    [38, 2],
  ].entries()) {
    // A button that is down before the board has reported it up does not count, so it is clicked until it does.
    let clicks = 0;
    const look = () => (board[clicks++ % 2 ? 'release' : 'press'](pin), [lit(board.pixels()), lit(wled.leds())]);
    await expect.poll(look, { interval: 50 }).toEqual([[led], [light]]);
    board.release(pin);
  }
  expect(table.output()).toContain('Lamps has 7 switches, and serial.buttons has only 6.');
});

test("a Pi's buttons are the layout's switches, and its chain runs down the columns", async () => {
  const pi = startSimulatedPi({ buttons: [5, 6], strips: [{ driver: 'spi', leds: 6 }] });
  onTestFinished(pi.close);
  const table = await serve(['--wiring', written('w.yaml', WIRING)], pi.env);
  await expect.poll(table.output).toContain('Reading 2 switches. Driving 6 LEDs');
  for (const [id, led] of Object.entries({ gpio5: 4, gpio6: 2 })) {
    pi.set(id, true);
    await expect.poll(() => lit(pi.leds())).toEqual([led]);
  }
});

test('a table starts without what is broken, runs the rest, and stops though a device never closes', async () => {
  const closed = join(scratchFolder(), 'closed');
  const device = written(
    'bell.mjs',
    `import { writeFileSync } from 'node:fs';
    export default async () => ({
      name: 'Bell',
      game: 'lamps',
      lights: { show: (frame) => console.log('Frame', frame.join()) },
      switches: { watch: (listener) => void setTimeout(listener, 0, { id: 'b', state: 'down' }) },
      close: () => new Promise(() => writeFileSync(${JSON.stringify(closed)}, '')),
    });`,
  );
  const table = await serve(['--game', written('bad.mjs', '{'), '--device', 'absent.mjs', '--device', device]);
  await expect.poll(table.output).toContain('Frame 0,16711680,0,0,0,0');
  expect(table.output()).toMatch(/bad\.mjs cannot be loaded .* The table starts without it\.[^]*no file absent\.mjs/);
  expect((await table.api('POST', '/games', { game: 'lamps', options: { players: 2 } })).status).toBe(201);
  expect([await table.stop(), existsSync(closed)]).toEqual([0, true]);
});

test('simulate, service and doctor take a module, and the first two refuse one that is broken', () => {
  const [wiring, config] = [written('w.yaml', WIRING), written('a.yaml', 'games: [absent.mjs]')];
  expect(tablelit('simulate', 'lamps', '--game', 'lamps.js', '--games', '2').stdout).toContain('2 games of lamps');
  expect(tablelit('service', 'serve', '--game', 'lamps.js', '--wiring', wiring).stdout).toMatch(
    /--game "?\/.*lamps\.js/,
  );
  for (const args of [
    ['simulate', 'ludo'],
    ['service', 'serve'],
  ])
    expect(tablelit(...args, '--config', config)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('absent.mjs'),
    });
  const finding = (...flags) =>
    JSON.parse(tablelit('doctor', '--json', '--wiring', wiring, ...flags).stdout).findings.find(
      ({ check }) => check === 'wiring',
    );
  expect([finding().status, finding('--game', 'lamps.js').status]).toEqual(['note', 'ok']);
});
