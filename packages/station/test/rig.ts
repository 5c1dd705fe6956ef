import { ludoLayout, parseColor } from '@tablelit/controls';
import { createRandom, formatText } from '@tablelit/core';
import { english } from '@tablelit/messages';
import { defaultSettings } from '@tablelit/protocol';
import { openTable } from '@tablelit/sqlite';
import { onTestFinished, vi } from 'vitest';
import { createFakeDevice, ludoControls, openStation } from '../src/index.ts';

export const COLORS = defaultSettings.colors.map(parseColor);
export const host = { name: 'host', seats: 'host' };
export const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
/** The English of a phrase, if there is one. */
export const words = (text) => text && formatText(english, text);

/** A real table, station and controls on a made-up clock. The table rolls `dice` first. */
export async function rig({ options = undefined, dice = [], settings = {} } = {}) {
  vi.useFakeTimers();
  const seeded = createRandom(1);
  const script = [];
  const table = openTable({
    file: ':memory:',
    random: () => (script.length > 0 ? (script.shift() - 0.5) / 6 : seeded()),
  });
  await table.configure(settings);
  if (options) await table.create({ game: 'ludo', options: { seats: [0, 3], first: 0, ...options } });
  script.push(...dice);
  const station = await openStation({ table, controls: ludoControls });
  const device = createFakeDevice();
  const detach = station.attach(device);
  let panel;
  station.watchPanel((latest) => (panel = latest));
  onTestFinished(() => {
    station.close();
    table.close();
    vi.useRealTimers();
  });

  const newest = async () => (await table.list())[0].id;
  const frame = () => device.frames.at(-1);
  async function press(ms, ...seats) {
    for (const seat of seats) device.set(String(seat), 'down');
    await wait(ms);
    for (const seat of seats) device.set(String(seat), 'up');
    await wait(0);
  }
  return {
    table,
    station,
    device,
    detach,
    frame,
    press,
    panel: () => panel,
    click: (...seats) => press(30, ...seats),
    hold: (seat) => press(510, seat),
    game: async () => (await table.snapshot(await newest(), [])).snapshot,
    send: async (change) => table.submit(await newest(), { id: String(seeded()), ...change }, host),
    led: (seat, place, token = 0) => frame()[ludoLayout.tokenLed(seat, token, place)],
    pips: () => [0, 1, 2, 3, 4, 5, 6].filter((led) => frame()[led] !== 0),
    /** The frames shown over the next while. */
    async film(ms) {
      const from = device.frames.length - 1;
      await wait(ms);
      return device.frames.slice(from);
    },
  };
}

/** The LEDs that change within some frames. */
export function changing(frames) {
  return [...frames[0].keys()].filter((led) => frames.some((frame) => frame[led] !== frames[0][led]));
}
