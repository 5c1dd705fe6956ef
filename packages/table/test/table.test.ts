import { join } from 'node:path';
import { ludo, replay } from '@tablelit/core';
import { log } from '@tablelit/runtime';
import { openTable } from '@tablelit/sqlite';
import { scratchFolder } from '@tablelit/testing/needs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { draw, duel, host, move, open, roll, seated, start } from './rig.ts';

describe('commands', () => {
  test('are checked by id, then revision, then rules', async () => {
    const { send, see } = await start();
    const first = await send({ id: 'a', revision: 0, ...roll(0, 6) });
    expect(first).toEqual({ ok: true, revision: 1, events: [{ type: 'rolled', seat: 0, die: 6 }] });
    expect(await send({ id: 'a', revision: 0, ...roll(3, 1) })).toEqual(first);
    expect(await send({ revision: 0, ...roll(3, 1) })).toMatchObject({ kind: 'stale', details: { revision: 1 } });
    expect(await send({ revision: 2, ...move(0, 0) })).toMatchObject({ kind: 'stale' });
    expect(await send({ revision: 1, ...roll(3, 1) })).toMatchObject({ kind: 'illegal', code: 'not-your-turn' });
    expect((await see()).revision).toBe(1);
  });

  test("may reuse a refused id, or another sender's", async () => {
    const { send } = await start();
    expect((await send({ id: 'a\0b', ...move(0, 0) })).ok).toBe(false);
    expect((await send({ id: 'a\0b', ...roll(0, 6) })).revision).toBe(1);
    expect((await send({ id: 'a\0b', ...move(0, 0) }, seated(0))).revision).toBe(2);
  });

  test.each([
    { id: undefined, undo: true },
    {},
    { undo: false },
    { undo: true, ...roll(0) },
    { revision: -1, undo: true },
    { action: 'roll' },
    { action: { type: 'roll' } },
    { action: { type: 'roll', seat: 0, padding: 'x'.repeat(5000) } },
    { amend: { index: 0.5, ...roll(0) } },
    { revison: 0, ...roll(0) },
  ])('are refused when malformed: %#', async (command) => {
    const { send } = await start();
    expect(await send(command)).toMatchObject({ kind: 'malformed', message: expect.stringContaining('malformed') });
  });

  test('made in parallel go stale only behind an undo or another kind of action', async () => {
    const { send } = await start({ game: 'high-card', options: { players: 3 } });
    expect((await send({ revision: 0, ...draw(0) })).ok).toBe(true);
    expect((await send({ revision: 0, ...draw(1) })).ok).toBe(true);
    expect((await send({ revision: 0, undo: true })).kind).toBe('stale');
    await send({ undo: true });
    expect((await send({ revision: 2, ...draw(2) })).kind).toBe('stale');
    expect((await send({ revision: 3, ...draw(2) })).ok).toBe(true);
  });
});

describe('undo and amend', () => {
  test('undo takes back one action at a time, while the revision grows', async () => {
    const { send, see, actions } = await start();
    expect((await send({ undo: true })).code).toBe('nothing-to-undo');
    await send(roll(0, 6));
    await send(move(0, 0));
    await send({ undo: true });
    expect(await see()).toMatchObject({ revision: 3, cause: 'undo', view: { die: 6, phase: 'move' } });
    expect(await actions()).toEqual([roll(0, 6).action]);
  });

  test('amend replays what followed, and lists what no longer fits', async () => {
    const { send, actions } = await start();
    for (const command of [roll(0, 6), move(0, 0), roll(0, 2), move(0, 0), roll(3, 4)]) await send(command);
    expect(await send({ amend: { index: 2, ...roll(0, 3) } })).toMatchObject({ revision: 6, dropped: [] });
    expect(await send({ amend: { index: 0, ...roll(0, 1) } })).toMatchObject({ revision: 7, dropped: [1, 2, 3] });
    expect(await actions()).toEqual([roll(0, 1).action, roll(3, 4).action]);
    expect((await send({ amend: { index: 0, ...roll(3, 1) } })).code).toBe('not-your-turn');
    expect((await send({ amend: { index: 2, ...roll(0, 1) } })).code).toBe('no-such-action');
  });

  test('after any mix of commands, the view, the record and a restart all agree', async () => {
    const commands = fc.array(fc.tuple(fc.nat(9), fc.nat(30), fc.integer({ min: 4, max: 6 })), {
      minLength: 30,
      maxLength: 40,
    });
    const property = fc.asyncProperty(commands, async (list) => {
      const file = join(scratchFolder(), 'table.db');
      const { table, id, send, see } = await start(duel, open(file));
      for (const [kind, index, die] of list) {
        const [action] = (await see(0, 3)).actions;
        await send(
          kind === 0
            ? { undo: true }
            : kind === 1
              ? { amend: { index, ...roll(0, die) } }
              : { action: { ...action, die } },
        );
      }
      const { view, revision, log } = await see();
      const { record } = await table.record(id);
      table.close();
      const again = open(file);
      expect(ludo.view(replay(record).state)).toEqual(view);
      expect(log).toEqual(replay(record).events.slice(-60));
      expect((await again.snapshot(id, [])).snapshot).toMatchObject({ view, revision });
      expect((await again.record(id)).record).toEqual(record);
    });
    await fc.assert(property, { numRuns: 15 });
  });
});

describe('a seat', () => {
  test("acts only for itself, and not in the host's place", async () => {
    const { send } = await start();
    expect((await send(roll(0), seated(3))).code).toBe('not-your-seat');
    expect((await send({ undo: true }, seated())).code).toBe('no-seat');
    expect((await send({ action: { type: 'setRules', seat: 0, rules: {} } }, seated(0))).code).toBe('host-only');
    expect((await send({ amend: { index: 0, ...roll(0) } }, seated(0))).code).toBe('host-only');
    expect((await send({ action: { type: 'constructor', seat: 0 } }, seated(0))).code).toBe('bad-action');
    expect((await send(roll(0), seated(0))).ok).toBe(true);
  });

  test('supplies a die only under realDice, and no other chance ever', async () => {
    const { table, send } = await start();
    expect((await send(roll(0, 6), seated(0))).code).toBe('chance');
    await table.configure({ realDice: true });
    expect((await send(roll(0, 6), seated(0))).ok).toBe(true);
    const cards = await start({ game: 'high-card', options: {} }, table);
    expect((await cards.send({ action: { type: 'draw', seat: 0, card: 99 } }, seated(0))).code).toBe('chance');
  });

  test("undoes its own move, but not a roll, a change of rules or another's move", async () => {
    const { send } = await start();
    await send(roll(0, 6));
    await send(move(0, 0));
    expect((await send({ undo: true }, seated(3))).code).toBe('host-only');
    expect((await send({ undo: true }, seated(0))).ok).toBe(true);
    expect((await send({ undo: true }, seated(0))).code).toBe('host-only');
    await send({ action: { type: 'setRules', seat: 0, rules: {} } });
    expect((await send({ undo: true }, seated(0))).code).toBe('host-only');
  });

  test('sees its own secrets and actions, and no others', async () => {
    const { send, see } = await start({ game: 'high-card', options: {} });
    await send({ action: { type: 'draw', seat: 0, card: 42 } });
    expect(await see(0)).toMatchObject({ view: { cards: [42, null] }, events: [{ card: 42 }], actions: [] });
    expect((await see(1)).actions).toEqual([draw(1).action]);
    expect((await see(0, 1)).seat).toBe(1);
    for (const { view, events, log } of [await see(1), await see()])
      expect(JSON.stringify([view, events, log])).not.toContain('42');
  });
});

describe('watchers', () => {
  test('get every revision in order, even when one fails and another answers with a command', async () => {
    const { table, id, send } = await start();
    const errors = vi.spyOn(log, 'error').mockImplementation(() => {});
    onTestFinished(() => errors.mockRestore());
    const seen = [];
    await table.watch(id, [], ({ revision }) => void (revision === 1 && send(move(0, 0))));
    await table.watch(id, [], ({ revision }) => JSON.parse(revision === 1 ? '' : '0'));
    const { stop } = await table.watch(id, [], ({ revision }) => seen.push(revision));
    await send(roll(0, 6));
    await expect.poll(() => seen).toEqual([0, 1, 2]);
    stop();
    await send(roll(0, 1));
    expect(seen).toHaveLength(3);
    expect(errors).toHaveBeenCalledOnce();
  });

  test('keep their game while many others come and go', async () => {
    const { table, id, send } = await start();
    const seen = [];
    await table.watch(id, [], ({ revision }) => seen.push(revision));
    for (let count = 0; count < 100; count++) await (await start(duel, table)).see();
    await send(roll(0));
    expect(seen).toEqual([0, 1]);
  });

  test('see a change of settings at once', async () => {
    const { table, id } = await start();
    const seen = [];
    await table.watch(id, [], (snapshot) => seen.push(snapshot));
    expect((await table.configure({ brightness: 2 })).message).toContain('brightness');
    expect((await table.configure({ houseRules: { ludo: { safehome: true } } })).message).toContain('rules.safehome');
    await table.configure({ colors: ['#ABCDEF'], pace: undefined });
    expect(seen).toHaveLength(2);
    expect(seen[1]).toMatchObject({
      revision: 0,
      settings: { pace: 1 },
      players: [{ color: '#abcdef' }, { color: '#abcdef' }],
    });
  });
});

describe('games', () => {
  test('are all kept, and the board plays the newest, and never goes back to one that it left', async () => {
    const { table, id: older } = await start();
    const newer = await start({ game: 'ludo', options: { ...duel.options, tokens: { 0: [59, 61, 62, 63] } } }, table);
    expect(await table.onBoard('ludo')).toBe(newer.id);
    await newer.send(roll(0, 1));
    await newer.send(move(0, 0));
    expect(await table.list()).toMatchObject([
      { id: newer.id, revision: 2, over: true },
      { id: older, revision: 0, over: false },
    ]);
    expect(await table.onBoard('ludo')).toBeUndefined();
    await table.remove(newer.id);
    expect(await table.onBoard('ludo')).toBe(older);
  });

  test('that are kept off the board never get it unasked', async () => {
    const { table, id } = await start({ ...duel, onBoard: false });
    expect(await table.onBoard('ludo')).toBeUndefined();
    await table.putOnBoard(id);
    expect(await table.onBoard('ludo')).toBe(id);
  });

  test('start from a fresh seed, which the record spells out', async () => {
    const table = openTable({ file: ':memory:' });
    const firsts = new Set();
    for (let count = 0; count < 64; count++) {
      const { id } = await table.create({ game: 'ludo', options: { seats: [0, 3] } });
      firsts.add((await table.record(id)).record.options.first);
    }
    expect(firsts).toEqual(new Set([0, 3]));
  });

  test('are refused with the reason', async () => {
    const table = open();
    expect((await table.create({ game: 'constructor', options: {} })).code).toBe('unknown-game');
    expect((await table.create({ game: 'ludo', options: { seats: [9] } })).message).toContain('"seats"');
    expect((await table.snapshot('no\0ne', [])).kind).toBe('missing');
    expect(await table.list()).toEqual([]);
  });

  test('survive a restart with their settings, names, place on the board and first answers', async () => {
    const file = join(scratchFolder(), 'table.db');
    const { table, id, send } = await start(duel, open(file));
    await table.configure({ mute: true });
    await table.create(duel);
    await table.putOnBoard(id);
    await table.setPlayer(id, 3, { name: 'Gran' });
    const first = await send({ id: 'a', ...roll(0) });
    table.close();
    const again = open(file);
    expect(await again.submit(id, { id: 'a', ...roll(0) }, host)).toEqual(first);
    expect((await again.settings()).mute).toBe(true);
    expect(await again.onBoard('ludo')).toBe(id);
    expect((await again.snapshot(id, [])).snapshot.players[1].name).toBe('Gran');
  });
});

test("one game's house rules leave the others' as they are", async () => {
  const table = open();
  await table.configure({ houseRules: { molkky: { games: 3 }, ludo: { safeHome: true } } });
  const { settings } = await table.configure({ houseRules: { ludo: {} } });
  expect(settings.houseRules).toEqual({ molkky: { games: 3 }, ludo: {} });
});
