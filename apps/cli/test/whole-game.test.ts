import { join } from 'node:path';
import { ludoControls, ludoLayout } from '@tablelit/controls';
import { createRandom, ludo, replay } from '@tablelit/core';
import { openFirmataBoard } from '@tablelit/firmata';
import { openTable } from '@tablelit/sqlite';
import { openStation } from '@tablelit/station';
import { needsBoard, scratchFolder } from '@tablelit/testing/needs';
import { startPtyBoard } from '@tablelit/testing/pty-board';
import { expect, onTestFinished, test } from 'vitest';

const PINS = [42, 6, 9, 11, 35, 38];
/** A seed whose game is soon over, and has a capture. */
const SHORT_GAME = 18;
const until = (read) => expect.poll(read, { interval: 2 });

/** At this pace a beat lasts milliseconds. So that no stall skips one and its tune, the clock waits at each wake-up. */
function neverLate(controls) {
  let [lag, due] = [0, Infinity];
  return {
    ...controls,
    step(ui, input, situation, real) {
      const now = Math.min(real - lag, due);
      const output = controls.step(ui, input, situation, now);
      [lag, due] = [real - now, output.wakeAt ?? Infinity];
      return { ...output, wakeAt: due + lag };
    },
  };
}

test(
  'a whole game by button, from the lobby to the places, through the real serial libraries and firmware, with its tones',
  { timeout: 240_000 },
  async (context) => {
    await needsBoard(context);
    const folder = scratchFolder();
    const board = await startPtyBoard({ path: join(folder, 'tty') });
    const table = openTable({ file: join(folder, 'table.db'), random: createRandom(SHORT_GAME) });
    await table.configure({ pace: 100, longPressMs: 60, colors: ['#ff0000', '#0000ff'] });
    const station = await openStation({ table, controls: neverLate(ludoControls) });
    const adapter = openFirmataBoard({ path: board.path });
    station.attach(adapter);
    onTestFinished(async () => {
      station.close();
      await adapter.close();
      await board.close();
      table.close();
    });

    const held = new Set();
    adapter.switches.watch(({ id, state }) => (state === 'down' ? held.add(id) : held.delete(id)));
    /** Holds buttons until they have got through, and then for as long as `more` takes. */
    async function press(seats, more = async () => {}) {
      for (const seat of seats) board.press(PINS[seat]);
      await until(() => held.size).toBe(seats.length);
      await more();
      for (const seat of seats) board.release(PINS[seat]);
      await until(() => held.size).toBe(0);
    }
    const shown = (seat, token, place) => board.pixels()[ludoLayout.tokenLed(seat, token, place)];

    let status;
    adapter.health.watch((latest) => (status = latest));
    await until(() => status.state).toBe('ready');
    await press([0]);
    await press([3]);
    await until(() => [0, 1, 3].map((seat) => shown(seat, 0, -1))).toEqual([0xff0000, 0, 0x0000ff]);
    await press([0, 3]);
    const [{ id }] = await table.list();
    let game;
    let panel;
    await table.watch(id, [], (snapshot) => (game = snapshot));
    station.watchPanel((latest) => (panel = latest));

    while (!game.result) {
      const { revision, view } = game;
      const played = () => until(() => game.revision).toBeGreaterThan(revision);
      await until(() => panel.hint).not.toBe('');
      if (view.phase === 'move') await press([view.turn], played);
      else await press([view.turn]);
      await played();
      // The next press would replace a tune that is still waiting for the wire.
      if (game.events.some(({ type }) => type === 'captured')) await until(() => board.tones).toContain(1319);
    }

    const { record } = await table.record(id);
    const { state, events } = replay(record);
    const [[winner]] = ludo.result(state).ranking;
    const color = winner === 0 ? 0xff0000 : 0x0000ff;
    await until(() => [60, 61, 62, 63].map((place) => shown(winner, 0, place))).toEqual([color, color, color, color]);
    await until(() => board.pixels().slice(0, 7)).toEqual([0, 0, 0, color, 0, 0, 0]);
    expect(record.actions).toHaveLength(game.revision);
    expect(events.map((event) => event.type)).toEqual(expect.arrayContaining(['noMove', 'captured', 'finished']));
    // At this pace a tune is soon replaced, but nothing follows the last.
    await until(() => board.tones.slice(-8)).toEqual([523, 659, 784, 1047, 0, 784, 1047, 0]);
    expect(board.tones).toEqual(expect.arrayContaining([880, 1319]));
  },
);
