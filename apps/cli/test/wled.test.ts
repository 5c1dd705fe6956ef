import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ludoLayout } from '@tablelit/controls';
import { CLI, runTable } from '@tablelit/testing/command';
import { needsBoard, needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { startPtyBoard } from '@tablelit/testing/pty-board';
import { startSimulatedPi } from '@tablelit/testing/simulated-pi';
import { startSimulatedWled } from '@tablelit/testing/simulated-wled';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { readWiring } from '../../../packages/files/src/wiring.ts';

async function controller(leds, setup = {}) {
  const wled = await startSimulatedWled({ leds, brightness: 255, ...setup });
  onTestFinished(wled.powerOff);
  return wled;
}

async function run(words, env = {}) {
  const table = await runTable([...words, '--data', scratchFolder()], { env, seed: 1 });
  onTestFinished(() => table.stop('SIGKILL'));
  return table;
}

function written(text) {
  const file = join(scratchFolder(), 'board.yaml');
  writeFileSync(file, text);
  return file;
}

/** The Ludo seats whose first token is lit in its garage. */
const garages = (leds = []) => ludoLayout.SEATS.filter((seat) => leds[ludoLayout.tokenLed(seat, 0, -1)] > 0);

/** Starts a game on the board, and gives a way to make its next move. */
async function start(table, game, options) {
  const { id } = (await table.api('POST', '/games', { game, options })).body;
  return async (action) => {
    const { revision } = (await table.api('GET', `/games/${id}`)).body;
    const reply = await table.api('POST', `/games/${id}/commands`, { id: `move-${revision}`, revision, action });
    expect(reply).toMatchObject({ status: 200 });
  };
}

test('--wled shows a game of Ludo on a controller as it comes, and goes dark on a stop', async () => {
  const wled = await controller(115, { version: '0.14', brightness: 128 });
  const table = await run(['ludo', '--wled', wled.address]);
  await table.api('PATCH', '/settings', { pace: 100, colors: ['#ff0000', '#0000ff'] });
  const play = await start(table, 'ludo', { seats: [0, 3], first: 0 });
  const shown = (seat, token, place) => wled.leds()?.[ludoLayout.tokenLed(seat, token, place)];
  await expect.poll(() => [shown(0, 0, -1), shown(1, 0, -1), shown(3, 0, -1)]).toEqual([0x800000, 0, 0x000080]);
  const empty = shown(0, 0, 2);
  expect(empty).toBeGreaterThan(0);

  for (const die of [6, 2]) {
    await play({ type: 'roll', seat: 0, die });
    await play({ type: 'move', seat: 0, token: 0 });
  }
  await expect.poll(() => shown(0, 0, 2)).toBe(0x800000);
  expect(table.output()).toContain(`Sending 115 LEDs to WLED at ${wled.address}`);
  expect(await table.stop()).toBe(0);
  await expect.poll(() => (wled.leds() ?? [1]).filter(Boolean)).toEqual([]);
});

test('--wled shows the same game as a serial board beside it', async (context) => {
  await needsBoard(context);
  const board = await startPtyBoard({ path: join(scratchFolder(), 'tty') });
  onTestFinished(() => board.close());
  const wled = await controller(115);
  const table = await run(['ludo', '--serial', board.path, '--wled', wled.address]);
  await start(table, 'ludo', { seats: [0, 4] });
  await expect.poll(() => [garages(board.pixels()), garages(wled.leds())]).toEqual(Array(2).fill([0, 4]));
});

test("a guest's WLED shows its host's game", async () => {
  const wled = await controller(115);
  const host = await run(['serve']);
  await start(host, 'ludo', { seats: [0, 3] });
  const { invite } = (await host.api('POST', '/invites', { seats: [3] })).body;
  await run(['join', invite, '--wled', wled.address]);
  await expect.poll(() => garages(wled.leds())).toEqual([0, 3]);
});

test('Catan lights two controllers from a computer that is no Pi', async () => {
  const { lights } = parse(execFileSync(process.execPath, [CLI, 'wiring', '19-tile'], { encoding: 'utf8' }));
  const wleds = [await controller(54), await controller(200)];
  const strips = wleds.map(({ address }, index) => ({ driver: 'wled', host: address, leds: [54, 200][index] }));
  const file = written(JSON.stringify({ game: 'catan', board: 'beginner', strips, lights }));
  const table = await run(['catan', '--wiring', file]);
  const play = await start(table, 'catan', { board: 'beginner', players: 3, first: 0 });
  const sees = (place) => wleds.flatMap((wled) => wled.leds() ?? [])[lights[place][0]];
  const corner = Object.keys(lights).findLast((place) => /^[^|]+[NS]$/.test(place));
  expect(lights[corner][0]).toBeGreaterThan(54);

  await play({ type: 'buildSettlement', seat: 0, at: corner });
  await expect.poll(() => sees(corner) > 0x400000 && sees(corner) === sees('turn')).toBe(true);
  expect(table.output()).toMatch(/Sending 54 LEDs/);
  expect(table.output()).not.toMatch(/Pi|GPIO|names no/);
  expect(await table.stop()).toBe(0);
  await expect.poll(() => wleds.flatMap((wled) => wled.leds() ?? [1]).filter(Boolean)).toEqual([]);
});

test("a chain runs from WLED on to a Pi's strip, beside --wled", async () => {
  const [part, whole] = [await controller(60), await controller(115)];
  const own = { driver: 'spi', leds: 55 };
  const pi = startSimulatedPi({ strips: [own] });
  onTestFinished(pi.close);
  const strips = [{ driver: 'wled', host: part.address, leds: 60 }, own];
  const file = written(JSON.stringify({ game: 'ludo', strips, currentLimit: 30 }));
  const table = await run(['ludo', '--wiring', file, '--wled', whole.address], pi.env);
  await start(table, 'ludo', { seats: [0, 4] });
  await expect.poll(() => garages([...(part.leds() ?? []), ...pi.leds()])).toEqual([0, 4]);
  await expect.poll(() => garages(whole.leds())).toEqual([0, 4]);
});

/** Takes the place of the system's resolver, so that no name server is asked. */
const NO_ANSWER = '#include <unistd.h>\nextern "C" int getaddrinfo() { for (;;) pause(); }';

test.runIf(process.platform === 'linux')('a stop does not wait for a name that gets no answer', async (context) => {
  const [resolver, data] = [join(scratchFolder(), 'resolver.so'), scratchFolder()];
  execFileSync(needsProgram(context, 'g++'), ['-shared', '-fPIC', '-xc++', '-', '-o', resolver], { input: NO_ANSWER });
  const table = await runTable(['ludo', '--wled', 'localhost', '--data', data], { env: { LD_PRELOAD: resolver } });
  onTestFinished(() => table.stop('SIGKILL'));
  await start(table, 'ludo', { seats: [0, 3] });
  const isOpen = () => existsSync(join(data, 'tablelit.db-wal'));
  expect(isOpen()).toBe(true);
  await table.stop();
  expect([table.child.signalCode, isOpen()]).toEqual(['SIGTERM', false]);
});

test('--wled refuses what is no address, before anything starts', async () => {
  await expect(run(['ludo', '--wled', 'http://127.0.0.1/'])).rejects.toThrow(/Exit 1: .*with no "http:\/\/"/);
});

const WIRING = `game: ludo
buttons: [5]
strips:
  - { driver: wled, host: wled.local:4048, leds: 100 }
  - { driver: spi, leds: 15 }
lights:
  0: 114
`;

test("a WLED strip is read in any case, and is no part of the Pi's hardware", () => {
  const { strips, hardware } = readWiring(written(WIRING.toUpperCase()), { wanted: 'ludo' });
  expect(strips[0]).toEqual({ driver: 'wled', host: { host: 'wled.local', port: 4048 }, leds: 100 });
  expect(hardware.strips).toEqual([strips[1]]);
});

test.each([
  ['wled.local:4048', 'http://wled.local', /line 4: strips.0.host: Give the name or IPv4 address alone/],
  ['host: wled.local:4048, ', '', /line 4: strips.0.host: This key is missing/],
  ['leds: 100', 'leds: 2001', /line 4: strips.0.leds: .*2000/],
  ['leds: 100', 'leds: 100, order: GRB', /line 4: .*"order" cannot go with/],
  ['driver: spi', 'driver: wled, host: WLED.local', /line 5: strips.1.host: .*one controller/],
  ['[5]', '[10]', /line 2: buttons.0: .*data pin of strip 1/],
  ['114', '115', /line 7: .*the strips have 115/],
])('%j as %j is refused by line', (right, wrong, reason) => {
  expect(() => readWiring(written(WIRING.replace(right, wrong)), { wanted: 'ludo' })).toThrow(reason);
});
