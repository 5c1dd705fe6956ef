import { catanIsland, catanPegs } from '@tablelit/controls';
import { createRandom, formatText } from '@tablelit/core';
import { english } from '@tablelit/messages';
import { Problem } from '@tablelit/runtime';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openWizard } from '../src/wizard.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const { board } = catanIsland('six-tile');
const { switches, corners } = catanPegs.pegsOf(board);
const random = createRandom(4);
const shuffled = (items) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** A board soldered any which way, with two spare LEDs. */
const switchIds = shuffled(Array.from({ length: 49 }, (_, n) => `r${Math.floor(n / 7)}c${n % 7}`));
const chain = shuffled([...catanPegs.litPlacesOf(board), ...corners, ...corners, null, null]);

function wizard(memory?, ids = switchIds) {
  const [save, custody] = [vi.fn(), []];
  let frame;
  const tool = openWizard({
    build: { board, switchIds: ids, ledCount: chain.length, wiring: { switches: {}, lights: {} } },
    storage: {
      read: () => memory,
      write: async (value) => ((memory = JSON.parse(JSON.stringify(value))), { ok: true }),
    },
    divert: (toWizard) => custody.push(toWizard ? 'taken' : 'given back'),
    show: (shown) => (frame = shown),
    save,
  });
  const panel = () => ({ ...tool.panel(), problem: formatText(english, tool.panel().problem ?? '') });
  const send = (type, what?) => (tool.send({ type, what }, 'host'), panel());
  function press(...ids) {
    for (const state of ['down', 'up']) for (const id of ids) tool.hear({ id, state });
    return panel();
  }
  return {
    ...{ tool, save, custody, send, press, panel },
    frame: () => frame,
    memory: () => memory,
    wait: (ms) => (vi.advanceTimersByTime(ms), panel()),
    /** Does as it is asked, so many times. */
    follow(count = Infinity) {
      for (; count > 0 && panel().stage !== 'test'; count--) {
        const place = chain[frame.indexOf(0xffffff)];
        if (panel().stage === 'switches') press(switchIds[panel().step[0]]);
        else send(place ? 'here' : 'skip', place);
      }
    },
  };
}

test('it learns any wiring, over a restart, and asks for the file to be saved', () => {
  const first = wizard();
  first.send('begin');
  first.follow(60);
  const { send, follow, panel, memory, save: saving, custody } = wizard(first.memory());
  expect(panel()).toMatchObject({ stage: 'closed', canResume: true });
  expect(send('resume')).toMatchObject({ stage: 'lights', step: [60 - switches.length, chain.length] });
  follow();
  saving.mockImplementationOnce(() => {
    throw new Error('Read-only.');
  });
  send('save');
  const [save] = saving.mock.lastCall;
  expect(Object.entries(save.switches)).toEqual(switches.map((name, index) => [name, switchIds[index]]));
  expect(
    chain.map((_, led) => Object.keys(save.lights).find((place) => save.lights[place].includes(led)) ?? null),
  ).toEqual(chain);

  expect(panel()).toMatchObject({
    stage: 'test',
    problem: expect.stringContaining('was not saved (Read-only.)'),
  });
  expect(send('save')).toMatchObject({ stage: 'closed', saved: true });
  expect([custody, memory()]).toEqual([['taken', 'given back'], { answers: null }]);
  expect(send('test').wiring).toEqual(save);
});

test('a switch that is already known, or several at once, is refused, and Back asks again', () => {
  const { send, press, follow } = wizard();
  send('begin');
  follow(2);
  expect(press(switchIds[0])).toMatchObject({
    step: [2, switches.length],
    problem: expect.stringMatching(/already the top corner of wheat 4/),
  });
  expect(press(switchIds[5], switchIds[6])).toMatchObject({
    step: [2, switches.length],
    problem: expect.stringMatching(/together/),
  });
  expect(send('back').step[0]).toBe(1);
  expect(press(switchIds[9]).wiring.switches[switches[1]]).toBe(switchIds[9]);
});

test('the test tries each switch and shows each LED, and one place can be learned again', () => {
  const { send, press, follow, frame } = wizard();
  send('begin');
  follow();
  const lit = (color) => chain.filter((_, led) => frame()[led] === color);
  expect(press(switchIds[3]).tested).toEqual([switches[3]]);
  expect(lit(0x00ff00)).toEqual([switches[3], switches[3], switches[3]]);
  send('show', 'blue');
  expect(lit(0x0000ff)).toEqual(chain.filter(Boolean));
  send('show', 'settlements');
  expect(lit(0xffffff).toSorted()).toEqual(corners.toSorted());
  expect(send('redo', switches[3])).toMatchObject({ stage: 'switches', step: [3, switches.length], tested: [] });
  expect(send('back').step[0]).toBe(3);
  follow(4);
  expect(send('show', 'red').stage).toBe('test');
});

test('it gives the board back when it is left alone, obeys only the host, and forgets answers for other pins', () => {
  const { send, wait, tool, custody } = wizard();
  expect(tool.send({ type: 'begin' }, [0])).toEqual({ key: 'wizard.host-only' });
  expect(tool.panel().stage).toBe('closed');
  send('begin');
  expect([wait(299_000).stage, wait(2000).stage]).toEqual(['switches', 'closed']);
  expect(custody).toEqual(['taken', 'given back']);
  for (const answers of [{ pressed: ['r9c9'], seen: [] }, 'junk', null])
    expect(wizard({ answers }).panel().canResume).toBe(false);
});

test('a board with no switches starts at its lights', () => {
  expect(wizard(undefined, []).send('begin').stage).toBe('lights');
});

test('a file that was broken meanwhile is reported with no English for a page to show', () => {
  const { tool, save, send, follow } = wizard();
  send('begin');
  follow();
  save.mockImplementationOnce(() => {
    throw new Problem('wiring.yaml, line 3: A quote is not closed.');
  });
  expect(send('save').stage).toBe('test');
  expect(tool.panel().problem).toEqual({ key: 'wizard.unsaved.unreadable' });
});
