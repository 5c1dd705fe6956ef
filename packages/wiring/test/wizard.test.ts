import { createRandom } from '@tablelit/core';
import { defaultSettings } from '@tablelit/protocol';
import { expect, test } from 'vitest';
import { catanIsland, catanPegs, createWiringWizard } from '../../controls/src/index.ts';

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
  const controls = createWiringWizard({
    board,
    switchIds: ids,
    ledCount: chain.length,
    wiring: { switches: {}, lights: {} },
  });
  let [ui, output, now] = [controls.initial, undefined, 0];
  const step = (input) => {
    output = controls.step(ui, input, { id: null, settings: defaultSettings }, now);
    ui = output.ui;
    memory = output.intents[0] ? JSON.parse(JSON.stringify(output.intents[0].memory)) : memory;
    return output.panel;
  };
  step({ type: 'recall', memory });
  const tell = (type, what?) => step({ type: 'message', message: { type, what }, seats: 'host' });
  const press = (...ids) =>
    ['down', 'up'].flatMap((state) => ids.map((id) => step({ type: 'switch', id, state }))).at(-1);
  return {
    step,
    tell,
    press,
    panel: () => output.panel,
    frame: () => output.frame,
    memory: () => memory,
    wait: (ms) => ((now += ms), step({ type: 'look' })),
    /** Does as it is asked, so many times. */
    follow(count = Infinity) {
      for (; count > 0 && output.panel.stage !== 'test'; count--) {
        const place = chain[output.frame.indexOf(0xffffff)];
        if (output.panel.stage === 'switches') press(switchIds[output.panel.step[0]]);
        else tell(place ? 'here' : 'skip', place);
      }
    },
  };
}

test('it learns any wiring, over a restart, and asks for the file to be saved', () => {
  const first = wizard();
  first.tell('begin');
  first.follow(60);
  const { tell, follow, panel, memory, step } = wizard(first.memory());
  expect(panel()).toMatchObject({ stage: 'closed', canResume: true });
  expect(tell('resume')).toMatchObject({ stage: 'lights', step: [60 - switches.length, chain.length] });
  follow();
  tell('save');
  const { save } = memory();
  expect(Object.entries(save.switches)).toEqual(switches.map((name, index) => [name, switchIds[index]]));
  expect(
    chain.map((_, led) => Object.keys(save.lights).find((place) => save.lights[place].includes(led)) ?? null),
  ).toEqual(chain);

  expect(step({ type: 'answer', refusal: { code: 'unsaved', message: 'Read-only.' } })).toMatchObject({
    stage: 'test',
    problem: 'Read-only.',
  });
  tell('save');
  expect(step({ type: 'answer' })).toMatchObject({ stage: 'closed', saved: true });
  expect(tell('test').wiring).toEqual(save);
});

test('a switch that is already known, or several at once, is refused, and Back asks again', () => {
  const { tell, press, follow } = wizard();
  tell('begin');
  follow(2);
  expect(press(switchIds[0])).toMatchObject({
    step: [2, switches.length],
    problem: expect.stringMatching(/already the top corner of wheat 4/),
  });
  expect(press(switchIds[5], switchIds[6])).toMatchObject({
    step: [2, switches.length],
    problem: expect.stringMatching(/together/),
  });
  expect(tell('back').step[0]).toBe(1);
  expect(press(switchIds[9]).wiring.switches[switches[1]]).toBe(switchIds[9]);
});

test('the test tries each switch and shows each LED, and one place can be learned again', () => {
  const { tell, press, follow, frame } = wizard();
  tell('begin');
  follow();
  const lit = (color) => chain.filter((_, led) => frame()[led] === color);
  expect(press(switchIds[3]).tested).toEqual([switches[3]]);
  expect(lit(0x00ff00)).toEqual([switches[3], switches[3], switches[3]]);
  tell('show', 'blue');
  expect(lit(0x0000ff)).toEqual(chain.filter(Boolean));
  tell('show', 'settlements');
  expect(lit(0xffffff).toSorted()).toEqual(corners.toSorted());
  expect(tell('redo', switches[3])).toMatchObject({ stage: 'switches', step: [3, switches.length], tested: [] });
  expect(tell('back').step[0]).toBe(3);
  follow(4);
  expect(tell('show', 'red').stage).toBe('test');
});

test('it gives the board back when it is left alone, obeys only the host, and forgets answers for other pins', () => {
  const { tell, wait, step } = wizard();
  expect(step({ type: 'message', message: { type: 'begin' }, seats: [0] }).stage).toBe('closed');
  tell('begin');
  expect([wait(299_000).stage, wait(2000).stage]).toEqual(['switches', 'closed']);
  for (const answers of [{ pressed: ['r9c9'], seen: [] }, 'junk', null])
    expect(wizard({ answers }).panel().canResume).toBe(false);
});

test('a board with no switches starts at its lights', () => {
  expect(wizard(undefined, []).tell('begin').stage).toBe('lights');
});
