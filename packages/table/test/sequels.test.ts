import { join } from 'node:path';
import { catan, createRandom, ludo } from '@tablelit/core';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { draw, host, move, open, roll, seated, start } from './rig.ts';

const nearlyHome = { game: 'ludo', options: { seats: [0, 3], first: 0, tokens: { 0: [54, 61, 62, 63] } } };
let sent = 0;
const sendTo =
  (table, id) =>
  (command, sender = host) =>
    table.submit(id, { id: `s${sent++}`, ...command }, sender);
const dieOf = async (pending) => (await pending).events[0].die;

/** Seat 0 rolls 2 and 4 to win, and seat 3 a 5 in between. */
async function finished(table = open()) {
  const game = await start({ ...nearlyHome, players: [{ seat: 0, name: 'Winner' }] }, table);
  for (const command of [roll(0, 2), move(0, 0), roll(3, 5), roll(0, 4), move(0, 0)]) await game.send(command);
  return game;
}

test('a rematch gives each seat its own rolls, through undo and a restart, and then fresh ones', async () => {
  const file = join(scratchFolder(), 'table.db');
  const earlier = await finished(open(file));
  const { id } = await earlier.table.rematch(earlier.id, {});
  let send = sendTo(earlier.table, id);
  expect(await dieOf(send(roll(0), seated(0)))).toBe(2);
  await send({ undo: true });
  expect(await dieOf(send(roll(0), seated(0)))).toBe(2);
  await send(move(0, 0));

  earlier.table.close();
  const table = open(file);
  send = sendTo(table, id);
  const see = async () => (await table.snapshot(id, [0])).snapshot;
  expect(await see()).toMatchObject({ rematch: { fresh: [] }, players: [{ name: 'Winner' }, {}] });
  expect(JSON.stringify([await see(), (await table.history(id)).history.steps, await table.list()])).not.toMatch(
    /"die":[45]/,
  );
  expect(await dieOf(send(roll(3)))).toBe(5);
  expect((await see()).rematch).toEqual({ fresh: [3] });
  // Dice that are given stand in for the old roll.
  expect(await dieOf(send(roll(0, 1)))).toBe(1);
  await send(move(0, 0));
  expect((await see()).rematch).toEqual({ fresh: [0, 3] });
  expect(await send(roll(3))).toMatchObject({ ok: true });
});

test('a rematch needs nothing but its own record, and gets past a roll that no die shows', async () => {
  const { table, id } = await finished();
  const { record } = await table.record((await table.rematch(id, {})).id);
  expect(record.meta.from).toBe(id);
  const elsewhere = open();
  const firstDie = async (rolls) => {
    const { save } = await elsewhere.archive.add('x', { ...record, meta: { rolls } });
    return dieOf(sendTo(elsewhere, (await elsewhere.archive.load(save.id)).id)(roll(0)));
  };
  expect(await firstDie(record.meta.rolls)).toBe(2);
  expect(await firstDie([{ seat: 0, die: 9 }])).toBeLessThan(7);
});

test.each([
  ['Catan', catan, { players: 3, rules: { pointsToWin: 4 } }, (rolls) => [rolls]],
  ['Ludo', ludo, { seats: [0, 3] }, (rolls) => [0, 3].map((seat) => rolls.filter((one) => one.seat === seat))],
])('other choices meet the same start and the same rolls in %s', async (_name, game, options, streams) => {
  const table = open();
  async function playOut(id, random) {
    const see = async () => (await table.snapshot(id, [0, 1, 2, 3])).snapshot;
    for (let seen = await see(); !seen.result; seen = await see()) {
      await sendTo(table, id)({ action: game.bots.random(seen.view, seen.actions, random) });
    }
    const { record } = await table.record(id);
    return { ...record, rolls: streams(record.actions.filter(({ type }) => type === 'roll')) };
  }
  const { id } = await table.create({ game: game.id, options });
  const first = await playOut(id, createRandom(1));
  const second = await playOut((await table.rematch(id)).id, createRandom(2));
  expect(second.options).toEqual(first.options);
  expect(second.actions).not.toEqual(first.actions);
  for (const [index, rolls] of first.rolls.entries()) {
    const length = Math.min(rolls.length, second.rolls[index].length);
    expect(length).toBeGreaterThan(5);
    expect(second.rolls[index].slice(0, length)).toEqual(rolls.slice(0, length));
  }
});

test('a rematch is refused before the end, without dice, and for a malformed request', async () => {
  const { table, id } = await start();
  expect(await table.rematch(id, {})).toMatchObject({ code: 'not-over' });
  expect(await table.rematch(id, { rolls: [] })).toMatchObject({ kind: 'malformed' });
  const cards = await start({ game: 'high-card', options: {} }, table);
  expect(await table.rematch(cards.id, {})).toMatchObject({ code: 'no-dice' });
});

test('each step is what a spectator saw then', async () => {
  const { table, id, send, see } = await start({ game: 'high-card', options: {} });
  const seen = [await see()];
  for (const command of [draw(0), draw(1), { action: { type: 'show', seat: 0 } }]) {
    await send(command);
    seen.push(await see());
  }
  for (const [step, snapshot] of seen.entries()) {
    expect((await table.moment(id, step)).moment).toEqual({
      step,
      steps: 3,
      snapshot: { ...snapshot, revision: 3, undoBy: null },
    });
  }
  for (const step of [4, -1, 0.5]) expect(await table.moment(id, step)).toMatchObject({ code: 'no-such-step' });
});

test('playing on from a step makes a new game, and leaves the old one as it was', async () => {
  const { table, id, actions } = await finished();
  const before = await actions();
  const { record } = await table.record((await table.playOn(id, { step: 3 })).id);
  expect(record).toMatchObject({ actions: before.slice(0, 3), meta: { from: id, players: [{ name: 'Winner' }, {}] } });
  expect(await actions()).toEqual(before);
  const codes = await Promise.all(
    [{ step: 5 }, { step: 6 }, {}].map(async (request) => (await table.playOn(id, request)).code),
  );
  expect(codes).toEqual(['game-over', 'no-such-step', 'malformed']);
});
