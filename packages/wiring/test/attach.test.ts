import { createFakeDevice, named } from '@tablelit/devices';
import { ourGames } from '@tablelit/games';
import { expect, test, vi } from 'vitest';
import { attachDevices, shortfallsOf } from '../src/hardware.ts';

const fail = () => {
  throw new Error('oh');
};

function attach(open) {
  const [attached, errors] = [[], []];
  const host = {
    stations: new Map([['ludo', { watchHardware: () => undefined }]]),
    attach: (device) => void attached.push(device),
  };
  const sound = { name: 'sound.js', open: () => ({ ...createFakeDevice(), game: 'ludo' }) };
  const print = { log: () => undefined, error: (line) => errors.push(line) };
  return { attached, errors, close: attachDevices(host, [{ name: 'mine.js', open }, sound], print, 50) };
}

test.each([
  [fail, /mine\.js is not attached\. oh/],
  [async () => fail(), /mine\.js is not attached\. oh/],
  [() => new Promise(() => undefined), /mine\.js has not opened/],
  [() => undefined, /mine\.js .*"name" and a "game"/],
  [() => [], /mine\.js .*"name" and a "game"/],
  [() => ({ name: 'Bell', game: 'pig' }), /mine\.js .*for "pig", and the games with controls are: ludo/],
  [() => ({ name: 'Bell', game: 'ludo', lights: null }), /mine\.js .*"lights\.show" must be a function/],
])('bad device %# is named, and the next one is attached', async (open, message) => {
  const { attached, errors } = attach(open);
  await expect.poll(() => errors).toEqual([expect.stringMatching(message)]);
  expect(attached).toHaveLength(1);
});

test("a device's label is kept for the pages, and its name stands in for one that no catalogue has", async () => {
  const bell = { name: 'Bell', label: { key: 'bell.name' }, game: 'ludo' };
  const { attached } = attach(() => [{ ...named('device.name.serial'), game: 'ludo' }, bell]);
  await expect.poll(() => attached).toHaveLength(3);
  const said = [];
  for (const { label, health } of attached) if (label) health.watch(({ message }) => said.push([label.key, message]));
  expect(said).toEqual([
    ['device.name.serial', 'Serial board is attached.'],
    ['bell.name', 'Bell is attached.'],
  ]);
});

test('a device that throws in closing is named, and throws at nobody', async () => {
  const close = vi.fn(fail);
  const opened = attach(() => ({ name: 'Bell', game: 'ludo', close }));
  await expect.poll(() => opened.attached).toHaveLength(2);
  await opened.close();
  expect(close).toHaveBeenCalledOnce();
  expect(opened.errors).toEqual([expect.stringContaining('mine.js failed to close (oh)')]);
});

test('a wiring too small for Ludo is allowed, with a word on what it lacks', () => {
  const [module] = ourGames;
  const lacking = (wiring) => shortfallsOf({ module, layout: module.controls.layout, wiring });
  expect(lacking({ ledCount: 115, buttons: [42, 6] })).toEqual([]);
  expect(lacking({ ledCount: 60, buttons: [42, null] })).toEqual([
    expect.stringContaining('first 60'),
    expect.stringContaining('two buttons'),
  ]);
});
