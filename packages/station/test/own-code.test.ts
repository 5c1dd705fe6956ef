import { log } from '@tablelit/runtime';
import { openTable } from '@tablelit/sqlite';
import { tinyGame } from '@tablelit/testing/link/tiny-game';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createFakeDevice, openStation } from '../src/index.ts';

const HOST = { name: 'host', seats: 'host' };
const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const broken = () => {
  throw new Error('Broken.');
};

/** Any press counts for the seat on turn. The panel is the least that one may be. */
function step(ui, input, { id, revision }, now) {
  const change = { action: { type: 'count', seat: revision % 2 } };
  const intents = input.state === 'down' ? [{ type: 'command', revision, change }] : [];
  const tones = intents.map(() => ({ hz: 440, ms: 50 }));
  return { ui, intents, frame: [revision ?? 0], tones, panel: { gameId: id }, wakeAt: now + 1000 };
}

/** The station of `odd` runs `oddStep`, and that of `sound` is there to stay unharmed. */
async function rig(oddStep = step) {
  vi.useFakeTimers();
  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  const table = openTable({ file: ':memory:', games: { odd: tinyGame('odd'), sound: tinyGame('sound') } });
  // A station needs no more than these.
  const { create, submit, watch, watchBoard } = table;
  async function open(game, controlsStep) {
    const { id } = await table.create({ game, options: {} });
    const controls = { game, initial: null, step: controlsStep };
    const station = await openStation({ table: { create, submit, watch, watchBoard }, controls });
    const [device, board] = [createFakeDevice(), { statuses: [] }];
    station.attach(device);
    station.watchHardware((statuses) => (board.statuses = statuses));
    async function press() {
      for (const state of ['down', 'up']) device.set('a', state);
      await wait();
    }
    return Object.assign(board, { id, station, device, press });
  }
  const [odd, sound] = [await open('odd', oddStep), await open('sound', step)];
  onTestFinished(() => {
    for (const { station } of [odd, sound]) station.close();
    table.close();
    logged.mockRestore();
    vi.useRealTimers();
  });
  return { table, odd, sound, logged };
}

const altered =
  (changes) =>
  (...given) => ({ ...step(...given), ...changes });
const circle = { gameId: null };
circle.self = circle;
const FAULTS = {
  throws: broken,
  rejects: async () => broken(),
  'returns nothing': () => undefined,
  'has no frame': altered({ frame: undefined }),
  'has no panel': altered({ panel: null }),
  'has a panel that is no JSON': altered({ panel: circle }),
  'has a bad tone': altered({ tones: [null] }),
  'has an unknown intent': altered({ intents: [{ type: 'dance' }] }),
  'has a bad time': altered({ wakeAt: NaN }),
  'never stops asking': altered({ intents: [{ type: 'keep', memory: {}, answered: true }] }),
};

test.each(Object.keys(FAULTS).flatMap((fault) => ['the start', 'a press', 'its timer'].map((when) => [fault, when])))(
  'a step that %s at %s is named once, and harms nobody',
  async (fault, when) => {
    let isFaulty = when === 'the start';
    const { table, odd, sound, logged } = await rig((...given) => (isFaulty ? FAULTS[fault] : step)(...given));
    isFaulty = true;
    await (when === 'a press' ? odd.press() : wait(1000));
    expect(odd.statuses).toMatchObject([{ name: 'odd', state: 'failed', message: expect.stringContaining('of odd') }]);

    await wait(5000);
    await sound.press();
    expect([sound.device.frames.at(-1), sound.statuses]).toEqual([[1], []]);
    const { id } = await table.create({ game: 'odd', options: {} });
    expect(await table.submit(id, { id: 'a', action: { type: 'count', seat: 0 } }, HOST)).toMatchObject({ ok: true });
    await wait();
    expect(odd.station.panel().gameId).toBe(id);
    expect(logged).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('of odd'), expect.any(Error));
  },
);

test('controls that failed on one input take the next, and the sender of a message is told', async () => {
  const { odd } = await rig((...given) => (given[1].type === 'message' ? broken() : step(...given)));
  expect(odd.station.send({}, 'host')).toMatchObject({ key: 'station.controls-failed' });
  await odd.press();
  expect(odd.device.frames.at(-1)).toEqual([1]);
});

const PARTS = {
  show: (fault) => ({ lights: { show: fault } }),
  play: (fault) => ({ buzzer: { play: fault } }),
  expect: (fault) => ({ dice: { expect: fault, watch: () => undefined } }),
  watch: (fault) => ({ switches: { watch: fault } }),
  health: (fault) => ({ health: { watch: fault } }),
  simulator: (fault) => ({ simulator: { play: fault } }),
};

test.each(Object.keys(PARTS).flatMap((part) => ['throws', 'rejects'].map((fault) => [part, fault])))(
  'a device whose %s %s is named once, and harms nobody',
  async (part, fault) => {
    const { odd, logged } = await rig();
    const health = { watch: (listener) => (listener({ state: 'ready', message: 'Fine.' }), FAULTS[fault]) };
    const detach = odd.station.attach({ name: 'Lamp', health, ...PARTS[part](FAULTS[fault]) });
    const later = createFakeDevice();
    odd.station.attach(later);
    odd.station.simulate({});
    await odd.press();
    await odd.press();
    expect([later.frames.at(-1), later.tones.length]).toEqual([[2], 2]);
    expect(odd.statuses).toMatchObject([{ name: 'Lamp', state: 'failed', values: { name: 'Lamp' } }]);
    detach();
    await wait();
    expect(odd.statuses).toEqual([]);
    expect(logged).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('Lamp failed (Broken.)'), expect.any(Error));
  },
);
