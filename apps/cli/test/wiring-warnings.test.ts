import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { startSimulatedPi } from '@tablelit/testing/simulated-pi';
import { expect, onTestFinished, test } from 'vitest';
import { readWiring } from '../../../packages/files/src/wiring.ts';
import { thisMachine } from '../../../packages/pi/src/machine.ts';

function computer(model, bufsiz = 4096) {
  const root = scratchFolder();
  const files = { 'proc/device-tree/model': `${model}\0`, 'sys/module/spidev/parameters/bufsiz': `${bufsiz}\n` };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return { ...thisMachine(), root };
}

function ludoWith(strip) {
  const file = join(scratchFolder(), 'board.yaml');
  writeFileSync(file, JSON.stringify({ game: 'ludo', strips: [strip] }));
  return file;
}

const [PI3, PI4, PI5] = [3, 4, 5].map((generation) => `Raspberry Pi ${generation} Model B Rev 1.1`);
const spi = (bus, leds = 115) => ({ driver: 'spi', bus, leds });

test.each([
  [PI3, spi(0), undefined],
  [PI3, spi(1), /strips\.0\.bus: .*only SPI bus 0 has DMA.*bus 1 may flicker/],
  [PI3, spi(5), /no SPI bus 5/],
  [PI4, spi(2), /no SPI bus 2/],
  [PI4, spi(5), /bus 5 may flicker/],
  [PI4, { driver: 'pwm', leds: 500 }, undefined],
  [PI4, spi(0, 321), undefined],
  [PI4, spi(0, 322), /strips\.0\.leds: .*spidev\.bufsiz=32768/],
  [PI5, spi(1), undefined],
  [PI5, spi(4), /no SPI bus 4/],
  [PI5, { driver: 'pwm', leds: 115 }, /strips\.0\.driver: A Pi 5 cannot/],
  ['A laptop', spi(1), /On a Pi 4 or older/],
])('on %s, %j is warned of as %s', (model, strip, warning) => {
  const { warnings } = readWiring(ludoWith(strip), { wanted: 'ludo', machine: computer(model) });
  const staysDark = !/flicker|older/.test(String(warning));
  expect(warnings).toEqual(warning ? [{ message: expect.stringMatching(warning), staysDark }] : []);
});

test('the buffer that the guide asks for holds the longest strip', () => {
  expect(readWiring(ludoWith(spi(0, 2000)), { wanted: 'ludo', machine: computer(PI4, 32_768) }).warnings).toEqual([]);
});

test.each(['six-tile', '19-tile', 'ludo'])('the ready-made %s wiring suits a Pi 3 and a Pi 4', (name) => {
  const file = fileURLToPath(new URL(`../wirings/${name}.yaml`, import.meta.url));
  for (const model of [PI3, PI4]) expect(readWiring(file, { machine: computer(model) }).warnings).toEqual([]);
});

test('a strip on a bus that pauses still lights, after a warning', async () => {
  const pi = startSimulatedPi({ strips: [spi(5)] });
  onTestFinished(pi.close);
  const table = await runTable(['ludo', '--wiring', ludoWith(spi(5)), '--data', scratchFolder()], { env: pi.env });
  onTestFinished(() => table.stop('SIGKILL'));
  await expect.poll(() => pi.leds().some(Boolean)).toBe(true);
  expect(table.output()).toContain('bus 5 may flicker');
});
