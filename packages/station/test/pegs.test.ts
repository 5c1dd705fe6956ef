import { BLACK, catanPegs, mix, parseColor } from '@tablelit/controls';
import { createRandom } from '@tablelit/core';
import { defaultSettings } from '@tablelit/protocol';
import { openTable } from '@tablelit/sqlite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createCatanControls, createFakeDevice, openStation } from '../src/index.ts';
import { host, wait, words } from './rig.ts';

const [RED, CYAN, YELLOW] = defaultSettings.colors.map(parseColor);
const [WHITE, WARNING] = [0xffffff, 0xff8000];
const glow = (color) => mix(BLACK, color, 0.22);
const FREE = { mode: 'tabletop', rules: { checks: false } };
/** The top of the ore 9, and the next two corners clockwise. */
const [A, B, C] = ['1,0,N', '2,-1,S', '1,1,N'];
const AB = `${A}|${B}`;

async function pegs(options?, board = 'six-tile') {
  vi.useFakeTimers();
  const table = openTable({ file: ':memory:', random: createRandom(1) });
  if (options) await table.create({ game: 'catan', options: { players: 3, first: 0, board: 'six-tile', ...options } });
  const station = await openStation({ table, controls: createCatanControls(board ?? undefined) });
  const device = createFakeDevice();
  station.attach(device);
  onTestFinished(() => {
    station.close();
    table.close();
    vi.useRealTimers();
  });
  let sent = 0;
  const newest = async () => (await table.list())[0].id;
  const view = async (...seats) => (await table.snapshot(await newest(), seats)).snapshot.view;
  const lit = (place) =>
    catanPegs
      .pegsOf(station.panel().board)
      .lights.flatMap((light, index) => (light.place === place ? device.frames.at(-1)[index] : []));
  /** `+id` presses, `-id` releases, and a number waits. */
  async function fingers(...steps) {
    for (const step of steps) {
      if (typeof step === 'number') await wait(step);
      else device.set(step.slice(1), step[0] === '+' ? 'down' : 'up');
    }
    await wait(0);
  }
  return {
    table,
    station,
    device,
    view,
    lit,
    fingers,
    panel: station.panel,
    press: (...ids) => fingers(...ids.map((id) => `+${id}`), 60, ...ids.map((id) => `-${id}`)),
    send: async (action) =>
      expect(await table.submit(await newest(), { id: `${sent++}`, action }, host)).toMatchObject({ ok: true }),
    actions: async () => (await table.record(await newest())).record.actions,
    async film(place, ms) {
      const seen = new Set([lit(place)[0]]);
      for (let left = ms; left > 0; left -= 40) seen.add((await wait(40), lit(place)[0]));
      return [...seen];
    },
  };
}

describe('gestures', () => {
  test('a corner goes from a settlement with one light, to a city with three, to off', async () => {
    const { press, lit } = await pegs(FREE);
    const seen = [];
    for (let count = 0; count < 3; count++) seen.push((await press(A), lit(A)));
    expect(seen).toEqual([
      [RED, 0, 0],
      [RED, RED, RED],
      [glow(RED), 0, 0],
    ]);
  });

  test.each([
    ['together', [`+${A}`, `+${B}`, 50, `-${A}`, `-${B}`]],
    ['one landing long before', [`+${A}`, 2000, `+${B}`, 50, `-${B}`, `-${A}`]],
    ['one lifting long after', [`+${B}`, `+${A}`, 50, `-${A}`, 2000, `-${B}`]],
    ['one slipping and landing again', [`+${A}`, `+${B}`, 50, `-${B}`, 40, `+${B}`, 40, `-${A}`, 30, `-${B}`]],
  ])('two neighbours make a road and nothing else: %s', async (_, steps) => {
    const { fingers, actions, lit } = await pegs(FREE);
    await fingers(...steps);
    expect([await actions(), lit(AB)]).toEqual([[{ type: 'buildRoad', seat: 0, at: AB }], [RED]]);
    await fingers(...steps);
    expect(lit(AB)).toEqual([glow(RED)]);
  });

  test.each([
    [[A, C]],
    [[A, B, C]],
    [[A, '1,0']],
    [['1,0', A]],
    [['0,0', '1,0']],
    [['roll', 'endTurn']],
    [['nowhere']],
  ])('%j together do nothing', async (ids) => {
    const { press, actions } = await pegs(FREE);
    await press(...ids);
    expect(await actions()).toEqual([]);
  });

  test('a press that is lost, as a stuck switch is, builds nothing and blocks nothing', async () => {
    const { device, fingers, press, actions } = await pegs(FREE);
    await fingers(`+${A}`, 10_000);
    device.set(A, 'lost');
    await press(C);
    expect(await actions()).toEqual([{ type: 'buildSettlement', seat: 0, at: C }]);
  });

  test('presses made before the table has answered all count, in order', async () => {
    const { fingers, view } = await pegs(FREE);
    await fingers(`+${A}`, `-${A}`, `+${A}`, `-${A}`, '+endTurn', '-endTurn', `+${C}`, `-${C}`);
    expect((await view()).players).toMatchObject([{ cities: [A] }, { settlements: [C] }, {}]);
  });

  test('a press does not go to another colour when a phone passes the turn under it', async () => {
    const { fingers, send, actions } = await pegs(FREE);
    await fingers(`+${A}`);
    await send({ type: 'endTurn', seat: 0 });
    await fingers(`-${A}`);
    expect(await actions()).toHaveLength(1);
  });

  test('a tile takes the robber while it is still down, and a roll lights its tokens except there', async () => {
    const { fingers, send, press, lit, view } = await pegs(FREE);
    await fingers('+1,0', 5);
    expect(lit('1,0')).toEqual([0xff0000]);
    await fingers('-1,0');
    const lights = [];
    for (const [seat, dice] of [
      [3, 3],
      [4, 5],
      [1, 1],
    ].entries()) {
      await send({ type: 'roll', seat, dice });
      lights.push(['0,0', '1,0', 'port2'].flatMap(lit));
      await press('endTurn');
    }
    expect(lights).toEqual([
      [WHITE, 0xff0000, 0],
      [0, 0xff0000, 0],
      [0, 0xff0000, WHITE],
    ]);
    await press('roll');
    expect((await view()).dice).toHaveLength(2);
    await press('undo');
    expect((await view()).dice).toBeNull();
  });

  test('knights and point cards are entered by their buttons, and counted on the tokens', async () => {
    const { press, lit, view, panel } = await pegs(FREE);
    for (const button of ['pointCard', 'knight', 'knight', 'knight']) await press(button);
    expect((await view()).players[0]).toMatchObject({ knights: 3, pointCards: 1, points: 3 });
    expect(catanPegs.pegsOf(panel().board).tiles.flatMap(lit)).toEqual([RED, RED, RED, 0, 0, 0]);
  });
});

describe('lights', () => {
  test('free places glow in the colour on turn, and a refused press blinks and says why', async () => {
    const { press, lit, film, panel } = await pegs({ mode: 'tabletop' });
    await press(A);
    expect([lit(AB), lit(C)[0]]).toEqual([[glow(RED)], 0]);
    await press(A, B);
    expect([lit(B)[0], lit(C)[0], lit('turn')]).toEqual([0, glow(CYAN), [CYAN]]);
    await press(B);
    expect(words(panel().problem)).toBe("Too close to Red's settlement.");
    expect(await film(B, 1000)).toEqual([WARNING, 0]);
  });

  test('a starting settlement is taken back by pressing it again', async () => {
    const { press, view } = await pegs({ mode: 'tabletop' });
    await press(A);
    await press(A);
    expect(await view()).toMatchObject({ phase: 'placeSettlement', turn: 0 });
  });

  test('a piece from elsewhere pulses for a while, and one from the pegs does not', async () => {
    const { press, send, film } = await pegs(FREE);
    await press(A);
    expect(await film(A, 1000)).toEqual([RED]);
    await send({ type: 'buildSettlement', seat: 0, at: C });
    expect((await film(C, 4200)).length).toBeGreaterThan(5);
    expect(await film(C, 1000)).toEqual([RED]);
  });
});

describe('with the cards on phones', () => {
  /** Red, Cyan and Yellow all have a second settlement by the wheat 10. */
  async function settled() {
    const board = await pegs({});
    const turns = [
      [0, '1,-1,N'],
      [1, '-1,1,S'],
      [2, '1,1,S'],
      [2, '0,1,N'],
      [1, '0,1,S'],
      [0, '0,0,N'],
    ];
    for (const [seat, at] of turns) {
      await board.send({ type: 'buildSettlement', seat, at });
      await board.press(...(await board.view()).sites.road[0].split('|'));
    }
    return board;
  }

  test('places glow whatever they cost, and a refusal names no card', async () => {
    const { send, view, press, lit, panel } = await settled();
    await send({ type: 'roll', seat: 0, dice: [6, 6] });
    const [road] = (await view()).sites.road;
    expect((await view(0)).players[0].hand.brick).toBe(0);
    expect(lit(road)).toEqual([glow(RED)]);
    await press(...road.split('|'));
    expect(words(panel().problem)).toBe('Red cannot pay for that.');
    await press('knight');
    expect(words(panel().problem)).toMatch(/from a phone/);
    await press('undo');
    expect([words(panel().problem), (await view()).dice]).toEqual(["Only the host's page can undo that.", [6, 6]]);
  });

  test('the robber takes from the only victim, or from the one whose building is pressed', async () => {
    const { send, press, actions, film, table } = await settled();
    await send({ type: 'roll', seat: 0, dice: [3, 4] });
    await press('0,1');
    expect((await film('0,1,N', 500)).length).toBeGreaterThan(3);
    await press('0,1,S');
    expect((await actions()).at(-1)).toMatchObject({ type: 'moveRobber', to: '0,1', victim: 1 });
    await table.submit((await table.list())[0].id, { id: 'undo', undo: true }, host);
    await press('1,0');
    expect((await actions()).at(-1)).toMatchObject({
      type: 'moveRobber',
      to: '1,0',
      victim: 2,
      stolen: expect.any(String),
    });
  });
});

describe('the lobby', () => {
  test('a new board chooses its players and starts on the tabletop', async () => {
    const { press, lit, view, panel } = await pegs();
    await press('endTurn');
    expect(catanPegs.pegsOf(panel().board).tiles.flatMap(lit)).toEqual([RED, CYAN, YELLOW, 0, 0, 0]);
    await press('knight');
    await press('roll');
    expect(await view()).toMatchObject({
      mode: 'tabletop',
      players: { length: 3 },
      rules: { checks: false, pointsToWin: 8 },
    });
  });

  test('a corner chooses who starts, and the next game remembers', async () => {
    const { press, fingers, lit, view, panel } = await pegs();
    await press('endTurn');
    for (const starter of [CYAN, YELLOW, RED, CYAN, YELLOW]) {
      await press(A);
      expect([lit('turn'), lit(AB)]).toEqual([[starter], [glow(starter)]]);
    }
    await press('roll');
    expect((await view()).turn).toBe(2);
    await fingers('+clear', 3001, '-clear');
    expect(words(panel().hint)).toMatch(/^Yellow goes first/);
    // Two players leave no seat for Yellow.
    await press('0,0');
    expect(words(panel().hint)).toMatch(/^Red goes first/);
  });

  test('clear must be held, keeps the game, and gives way to it again', async () => {
    const { press, fingers, panel, table } = await pegs(FREE);
    await fingers('+clear', 2900, '-clear');
    expect([panel().gameId, words(panel().problem)]).toEqual([
      expect.any(String),
      'To start anew, hold Clear for 3 seconds.',
    ]);
    await fingers('+clear', 3001, '-clear');
    expect([panel().gameId, words(panel().headline)]).toEqual([null, '3 players, no checks']);
    await wait(30_001);
    expect(panel().gameId).not.toBeNull();
    await fingers('+clear', 3001, '-clear');
    await press('0,0');
    await press('roll');
    expect((await table.list()).map(({ players }) => players.length)).toEqual([2, 3]);
  });

  test('a real board leaves a game of another shape alone, and a drawn one takes its shape', async () => {
    const { gameId, hint } = (await pegs({ board: 'standard' })).panel();
    expect([gameId, words(hint)]).toEqual([null, expect.stringMatching(/another shape/)]);
    const drawn = await pegs({ board: 'standard' }, null);
    expect(drawn.panel().board.tiles).toHaveLength(19);
    expect(drawn.device.frames.at(-1)).toHaveLength(54 * 3 + 72 + 19 + 11);
  });
});

test('the lights dip every other second while a linked board is away', async () => {
  const { station, press, film } = await pegs(FREE);
  await press(A);
  station.setAway(true);
  expect(await film(A, 2500)).toHaveLength(2);
  station.setAway(false);
  expect(await film(A, 2500)).toEqual([RED]);
});
