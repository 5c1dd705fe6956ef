import { createRandom } from '@tablelit/core';
import { openTable } from '@tablelit/sqlite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createCatanControls, createFakeDevice, ludoControls, openStation } from '../src/index.ts';
import { host, rig, wait, words } from './rig.ts';

const BLURRED = { ok: false, code: 'doubtful', message: 'One face is unclear.' };

async function roll(device, ...dice) {
  device.roll({ ok: true, dice });
  await wait(0);
}

async function correct(station, dice, seats = 'host', id = station.panel().dice.read.id) {
  const refusal = station.send({ type: 'correctRoll', roll: id, dice }, seats);
  await wait(0);
  return words(refusal);
}

describe('Ludo', () => {
  test('a roll that is due is played, and any other does nothing', async () => {
    const { device, game, pips, panel, detach, send } = await rig({ options: {} });
    expect(device.diceDue()).toBe(1);
    await roll(device, 6);
    expect([(await game()).view.die, pips().length, device.diceDue()]).toEqual([6, 6, 0]);
    await roll(device, 2);
    device.roll(BLURRED);
    expect([(await game()).revision, words(panel().problem)]).toEqual([1, null]);
    await send({ action: { type: 'move', seat: 0, token: (await game()).view.moves[0].token } });
    expect(device.diceDue()).toBe(1);
    detach();
    expect(device.diceDue()).toBe(0);
  });

  test('a lobby expects no dice', async () => {
    const { device, table } = await rig();
    await roll(device, 6);
    expect([device.diceDue(), await table.list()]).toEqual([0, []]);
  });

  test('a refused reading blinks and says why, and the button still rolls', async () => {
    const { device, frame, panel, click, game } = await rig({ options: {}, dice: [6] });
    device.roll(BLURRED);
    expect(frame()).toContain(0xa05a00);
    expect(words(panel().dice.refusal)).toBe(BLURRED.message);
    await click(0);
    expect((await game()).view.die).toBe(6);
    expect(panel().dice).toEqual({ due: 0, read: null, refusal: null });
  });

  test('a roll is corrected once by its name, even after it passed the turn on', async () => {
    const { device, station, game, panel } = await rig({ options: {} });
    while ((await game()).view.turn === 0) await roll(device, 2);
    const { id } = panel().dice.read;
    expect(await correct(station, [6], [3])).toMatch(/whoever rolled/);
    for (const dice of [[7], [1, 2], [1.5], '6', null]) expect(await correct(station, dice)).toMatch(/1 to 6/);
    const both = await Promise.all([correct(station, [6], [0], id), correct(station, [5], 'host', id)]);
    expect(both).toEqual([undefined, expect.stringMatching(/has been corrected/)]);
    expect(await correct(station, [4], 'host', id)).toMatch(/has been corrected/);
    expect((await game()).view).toMatchObject({ turn: 0, die: 6 });
    expect(panel().dice.read).toMatchObject({ dice: [6], corrected: true });
  });

  test('a button that is not on turn takes back a read roll, and no other', async () => {
    const { device, game, press, click } = await rig({ options: {}, dice: [6] });
    await roll(device, 6);
    await press(1000, 3);
    expect((await game()).view.die).toBe(6);
    await press(1600, 3);
    expect((await game()).view).toMatchObject({ phase: 'roll', turn: 0 });
    await click(0);
    await press(1600, 3);
    expect((await game()).view.die).toBe(6);
  });

  test('a forced move leaves time to correct, ends it, and its undo brings it back', async () => {
    const { device, panel, send } = await rig({ options: {}, settings: { autoMove: true } });
    await roll(device, 6);
    await wait(3000);
    const { read } = panel().dice;
    expect(read.dice).toEqual([6]);
    await wait(1100);
    expect(panel().dice.read).toBeNull();
    await send({ undo: true });
    expect(panel().dice.read).toEqual(read);
  });

  test("on a guest, the host's setting decides, and the refusal says so", async () => {
    const { table, game } = await rig({ options: {} });
    const asSeat = { ...table, submit: (id, command) => table.submit(id, command, { name: 'guest', seats: [0] }) };
    const station = await openStation({ table: asSeat, controls: ludoControls });
    onTestFinished(() => station.close());
    const device = createFakeDevice();
    station.attach(device);
    await roll(device, 6);
    expect(words(station.panel().dice.refusal)).toMatch(/host's board does not allow real dice/);
    await table.configure({ realDice: true });
    await roll(device, 6);
    await correct(station, [5]);
    expect(words(station.panel().dice.refusal)).toMatch(/only on the host's board/);
    expect((await game()).view.die).toBe(6);
  });
});

describe('Catan', () => {
  async function pegs(mode) {
    vi.useFakeTimers();
    const table = openTable({ file: ':memory:', random: createRandom(1) });
    const { id } = await table.create({ game: 'catan', options: { players: 3, first: 0, board: 'beginner', mode } });
    const station = await openStation({ table, controls: createCatanControls() });
    const device = createFakeDevice();
    station.attach(device);
    onTestFinished(() => {
      station.close();
      table.close();
      vi.useRealTimers();
    });
    const game = async () => (await table.snapshot(id, [0, 1, 2])).snapshot;
    for (let now = await game(); now.view.phase !== 'roll'; now = await game()) {
      expect(device.diceDue()).toBe(0);
      await table.submit(id, { id: `${now.revision}`, action: now.actions[0] }, host);
    }
    async function press(button) {
      for (const state of ['down', 'up']) device.set(button, state);
      await wait(0);
    }
    return { station, device, press, view: async () => (await game()).view };
  }

  test.for(['tabletop', 'full'])('in %s mode a 7 is corrected, taken back, and rolled again', async (mode) => {
    const { station, device, press, view } = await pegs(mode);
    const before = await view();
    expect(device.diceDue()).toBe(2);
    await roll(device, 3, 4);
    expect(await correct(station, [4, 4], [0])).toBeUndefined();
    expect(await view()).toMatchObject({ dice: [4, 4], phase: 'build' });
    expect(device.frames.at(-1)).toContain(0xffffff);
    await press('undo');
    expect(await view()).toEqual(before);
    await roll(device, 1, 2);
    const { id } = station.panel().dice.read;
    await press('endTurn');
    expect(await correct(station, [6, 6], 'host', id)).toMatch(/moved on/);
  });

  test("a refusal blinks, and in full mode the button's own roll stands", async () => {
    const { station, device, press, view } = await pegs('full');
    device.roll(BLURRED);
    expect(device.frames.at(-1)).toContain(0xff8000);
    await roll(device, 3);
    expect(words(station.panel().dice.refusal)).toBe('Roll 2 dice.');
    await press('roll');
    await press('undo');
    expect(words(station.panel().problem)).toMatch(/Only the host/);
    expect((await view()).dice).not.toBeNull();
  });
});
