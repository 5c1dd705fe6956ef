import { join } from 'node:path';
import { createRandom, formatText, games, ludo } from '@tablelit/core';
import { recordMessages } from '@tablelit/core/internal';
import { english } from '@tablelit/messages';
import { log } from '@tablelit/runtime';
import { connect, openTable } from '@tablelit/sqlite';
import { scratchFolder } from '@tablelit/testing/needs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createDatabase, createTable } from '../src/index.ts';
import { duel, host, move, open, roll, seated, start } from './rig.ts';

/** Two seats roll in turn, and the first to 10 wins. Its die is called `pips`. */
const race = {
  id: 'race',
  rulesVersion: 1,
  example: {},
  chance: { roll: ['pips'] },
  diceFields: ['pips'],
  sameDice: 'inOrder',
  hostActions: [],
  bots: { random: (_view, [first]) => first },
  setup: () => ({ sums: [0, 0], turn: 0 }),
  complete: (options) => options,
  seats: () => [0, 1],
  actions: ({ sums, turn }) => (Math.max(...sums) < 10 ? [{ type: 'roll', seat: turn }] : []),
  resolve: (_state, action, random) => ({ pips: 1 + Math.floor(random() * 6), ...action }),
  apply({ sums, turn }, { seat, pips }) {
    if (seat !== turn) return { ok: false, code: 'wait', message: 'Wait.', key: 'race.wait', values: { turn } };
    const state = { sums: sums.with(seat, sums[seat] + pips), turn: 1 - turn };
    return { ok: true, state, events: [{ type: 'rolled', seat, pips }] };
  },
  view: (state) => state,
  redact: (event) => event,
  result: ({ sums, turn }) => (Math.max(...sums) < 10 ? undefined : { ranking: [[1 - turn], [turn]] }),
  concurrent: () => false,
  statistics: () => ({}),
  tally: (_options, events) => [0, 1].map((seat) => ({ seat, counts: { constructor: events.length } })),
};
const request = { game: 'race', options: {}, players: [{ seat: 0, name: 'Anna' }] };
const pips = (seat, shown?) => ({ action: { type: 'roll', seat, ...(shown && { pips: shown }) } });
const failed = { ok: false, kind: 'internal', code: 'game-failed', message: expect.stringContaining('"race"') };

let logged;
beforeEach(() => {
  logged = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  return () => (logged.mockRestore(), vi.useRealTimers());
});

function tableWith(game, options = {}) {
  const all = { ludo, ...(game && { [game.id]: game }) };
  const table = openTable({ file: ':memory:', games: all, random: createRandom(1), ...options });
  onTestFinished(() => table.close());
  return table;
}

async function finish({ send }) {
  for (const action of [pips(0, 6), pips(1, 2), pips(0, 5)]) expect((await send(action)).ok).toBe(true);
}

/** A game one of whose functions goes wrong from when `fault.isOn` is set. */
function faulty(part, wrong) {
  const fault = { isOn: false };
  const sound = race[part] ?? { variant: () => [] }[part] ?? (() => undefined);
  return { fault, game: { ...race, [part]: (...values) => (fault.isOn ? wrong() : sound(...values)) } };
}

function throwing() {
  throw new Error('Boom.');
}
const WRONGS = { throws: throwing, rejects: async () => throwing(), 'returns a number': () => 7n };
const cases = (...parts) => parts.flatMap((part) => Object.keys(WRONGS).map((wrong) => [part, wrong]));

test('a table runs on a bare connection, with the clock that it is given', async () => {
  const timers = [];
  const clock = { now: () => new Date(0), after: (_ms, run) => (timers.push(run), () => undefined) };
  const database = createDatabase(connect(':memory:'));
  const table = createTable({ database, clock, random: createRandom(1), games: { race } });
  const { see } = await start({ ...request, players: [{ seat: 0, bot: 'random' }] }, table);
  timers.at(-1)();
  expect((await see()).revision).toBe(1);
  expect(await table.list()).toMatchObject([{ startedAt: '1970-01-01T00:00:00.000Z' }]);
  table.close();
});

test('a file made over a bare connection is one that Node opens, and the other way round', async () => {
  const file = join(scratchFolder(), 'table.db');
  const clock = { now: () => new Date(), after: () => () => undefined };
  const bare = () => createTable({ database: createDatabase(connect(file)), clock, random: Math.random, games });
  const { table, id, send } = await start(duel, bare());
  await send(roll(0, 6));
  table.close();
  const node = open(file);
  expect(await node.submit(id, { id: 'next', ...move(0, 0) }, host)).toMatchObject({ revision: 2 });
  expect(await node.archive.damage.list()).toEqual([]);
  node.close();
  const again = bare();
  expect((await again.snapshot(id, [])).snapshot.revision).toBe(2);
  again.close();
});

test('dice by another name may be real, and a rematch deals them again', async () => {
  const game = await start(request, tableWith(race));
  const { table, id, send } = game;
  expect(await send(pips(0, 6), seated(0))).toMatchObject({ code: 'chance', key: 'table.chance.dice' });
  await table.configure({ realDice: true });
  await finish({ send: (command) => send(command, seated(0, 1)) });
  const rematch = await table.rematch(id, {});
  const rolled = [];
  for (const [at, seat] of [0, 1, 0].entries()) {
    rolled.push((await table.submit(rematch.id, { id: `${at}`, ...pips(seat) }, host)).events[0].pips);
  }
  expect(rolled).toEqual([6, 2, 5]);
});

test("a refusal by the rules keeps its key and values, and the table's own have theirs", async () => {
  const { table, id, send } = await start(request, tableWith(race));
  const wait = { message: 'Wait.', key: 'race.wait', values: { turn: 0 } };
  expect(await send(pips(1))).toEqual({ ok: false, kind: 'illegal', code: 'wait', ...wait });
  const { record } = await table.record(id);
  const refused = await table.archive.add('Bad', { ...record, actions: [pips(1).action] });
  expect(refused).toMatchObject({ code: 'wait', values: { number: 1, reason: wait } });
  const others = [await send({ undo: true }), await table.create({}), await table.archive.add('', record)];
  table.close();
  for (const failure of [refused, ...others, await send(pips(0))]) {
    expect(formatText({ ...english, ...recordMessages }, { key: failure.key, values: failure.values })).toBe(
      failure.message,
    );
  }
});

test("a dropped move's reason has its key, though the journal keeps only English", async () => {
  const { table, id, send } = await start(request, tableWith({ ...race, apply: orderedApply }));
  function orderedApply(state, action) {
    const tooHigh = { ok: false, code: 'high', message: 'Too high.', key: 'race.high', values: { most: 1 } };
    return state.sums[0] === 1 && action.pips > 1 ? tooHigh : race.apply(state, action);
  }
  await send(pips(0, 2));
  await send(pips(1, 3));
  const amend = { index: 0, ...pips(0, 1) };
  const why = { reasons: ['Too high.'], refusals: [{ message: 'Too high.', key: 'race.high', values: { most: 1 } }] };
  expect((await table.preview(id, { amend })).preview).toMatchObject(why);
  await send({ amend });
  expect((await table.history(id)).history).toMatchObject(why);
});

test.each([
  ['view', { view: ({ sums }, seat) => ({ own: sums[seat] }) }],
  ['redact', { redact: ({ type, seat }) => ({ type, seat }) }],
])('only the host learns why a move was dropped, in a game whose %s hides something', async (_part, hiding) => {
  const tooHigh = ({ pips }) => ({
    ok: false,
    code: 'high',
    message: `Not ${pips}.`,
    key: 'race.high',
    values: { pips },
  });
  const apply = (state, action) => (state.sums[0] === 1 ? tooHigh(action) : race.apply(state, action));
  const { table, id, send } = await start(request, tableWith({ ...race, ...hiding, apply }));
  await send(pips(0, 2));
  await send(pips(1, 3));
  const amend = { index: 0, ...pips(0, 1) };
  expect((await table.preview(id, { amend })).preview.reasons).toEqual(['Not 3.']);
  await send({ amend });
  const { reasons, refusals } = (await table.history(id)).history;
  expect([reasons, refusals]).toEqual([['It no longer fitted.'], [{ message: reasons[0], key: 'table.dropped' }]]);
});

test('a snapshot says when the board cannot show its game', async () => {
  const { see } = await start(request, tableWith({ ...race, fitsHardware: () => false }));
  expect([(await see()).offBoard, (await (await start()).see()).offBoard]).toEqual([true, undefined]);
});

test('a game that knows no seed starts, and its refusal of an option is no failure', async () => {
  function setup(options) {
    const [unknown] = Object.keys(options);
    if (unknown) throw new Error(`There is no option "${unknown}".`);
    return race.setup();
  }
  const table = tableWith(Object.freeze({ ...race, setup }));
  expect((await table.create(request)).ok).toBe(true);
  const refusal = { code: 'bad-options', message: 'There is no option "laps".' };
  expect(await table.create({ ...request, options: { laps: 2 } })).toMatchObject(refusal);
  expect(logged).not.toHaveBeenCalled();
});

test.each([...cases('complete', 'seats', 'actions', 'view', 'result'), ['setup', 'throws'], ['nameOf', 'throws']])(
  'a game whose %s %s is not started',
  async (part, wrong) => {
    const table = tableWith({ ...race, [part]: WRONGS[wrong] });
    expect([await table.create(request), await table.create(request)]).toMatchObject([failed, failed]);
    expect([await table.list(), logged.mock.calls.length]).toEqual([[], 1]);
  },
);

test.each([...cases('resolve', 'apply', 'view', 'actions', 'result', 'seats', 'redact'), ['concurrent', 'throws']])(
  'a move is not committed when %s %s',
  async (part, wrong) => {
    const { fault, game } = faulty(part, WRONGS[wrong]);
    const { table, id, send, see } = await start(request, tableWith(game));
    await table.watch(id, [], () => undefined);
    fault.isOn = true;
    expect([await send(pips(0, 1)), await send(pips(0, 1))]).toMatchObject([failed, failed]);
    expect(logged).toHaveBeenCalledOnce();
    expect((await (await start(duel, table)).send(roll(0))).ok).toBe(true);
    fault.isOn = false;
    expect([(await see()).revision, (await send(pips(0, 1))).revision]).toEqual([0, 1]);
  },
);

test('a move is refused if one seat alone could not be shown where it leads', async () => {
  const view = (state, seat) => (seat === 1 && state.sums[0] === 3 ? throwing() : state);
  const { send } = await start(request, tableWith({ ...race, view }));
  const refusal = await send(pips(0, 3));
  expect(refusal.message).toBe(`The game "race" failed in its "view". The table's console says why.`);
  expect(JSON.stringify(refusal)).not.toContain('Boom');
  expect(logged.mock.calls[0][0]).toBe('The game "race" failed in its "view": Boom.');
  expect((await send(pips(0, 4))).revision).toBe(1);
});

test.each(cases('apply', 'redact', 'result', 'statistics', 'tally', 'variant'))(
  'lists, searches and exports go on when %s %s',
  async (part, wrong) => {
    const { fault, game } = faulty(part, WRONGS[wrong]);
    const own = await start(request, tableWith(game));
    const { table, id } = own;
    await finish(own);
    await (await start({ ...duel, players: request.players }, table)).send(roll(0, 1));
    fault.isOn = true;
    expect(await table.list({ described: true })).toHaveLength(2);
    expect((await table.search({ words: 'anna', limit: 5 })).page).toMatchObject({ total: 2, uncounted: 0 });
    expect((await table.leaderboard('ludo', { limit: 5 })).leaderboard.careers).toHaveLength(1);
    const lengths = [];
    for await (const { record } of table.export({})) lengths.push(record.actions.length);
    expect(lengths).toEqual([1, 3]);
    if (!['result', 'variant'].includes(part)) expect(await table.history(id)).toMatchObject(failed);
    expect([await table.remove(id), logged.mock.calls.length]).toEqual([{ ok: true }, 1]);
  },
);

test.each(Object.keys(WRONGS))('bots play on though their animation %s, and a hint says what failed', async (wrong) => {
  vi.useFakeTimers();
  const game = { ...race, bots: { ...race.bots, strong: WRONGS[wrong] } };
  const table = tableWith(game, { animations: { race: WRONGS[wrong] } });
  const { id, see } = await start({ ...request, players: [0, 1].map((seat) => ({ seat, bot: 'random' })) }, table);
  expect(await table.hint(id, 0)).toMatchObject(failed);
  await vi.runAllTimersAsync();
  expect([(await see()).result !== null, logged.mock.calls.length]).toEqual([true, 2]);
});

test.each(['apply', 'actions', 'view'])('a bot waits while %s throws, and then goes on', async (part) => {
  vi.useFakeTimers();
  const { fault, game } = faulty(part, throwing);
  const { see } = await start({ ...request, players: [{ seat: 0, bot: 'random' }] }, tableWith(game));
  fault.isOn = true;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(logged).toHaveBeenCalledOnce();
  fault.isOn = false;
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await see()).revision).toBe(1);
});

test.each([
  ['race', undefined],
  ['race', { ...race, apply: throwing }],
  ['constructor', undefined],
  ['__proto__', undefined],
])('games and saves of "%s" wait for its rules to return, and are then counted', async (kind, standIn) => {
  const [file, backup] = ['table.db', 'backup.db'].map((name) => join(scratchFolder(), name));
  const game = { ...race, id: kind };
  const own = await start({ ...request, game: kind }, tableWith(game, { file }));
  await finish(own);
  const { record } = await own.table.record(own.id);
  const { save } = await own.table.archive.add('Kept', record);
  const { settings } = await own.table.configure({ houseRules: { [kind]: { laps: 2 } } });
  own.table.close();

  const without = tableWith(standIn, { file });
  const named = expect.stringMatching(`"${kind}" is not loaded.*--game FILE`);
  const refusal = standIn ? failed : { code: 'unreadable-game', message: named };
  expect([await without.snapshot(own.id, []), await without.archive.load(save.id)]).toMatchObject([refusal, refusal]);
  expect([await without.list({ described: true }), await without.archive.list()]).toMatchObject([
    [{ id: own.id }],
    [save],
  ]);
  expect((await without.search({ words: 'anna', limit: 5 })).page).toMatchObject({ total: 1, uncounted: 0 });
  expect((await without.configure({ houseRules: { ...settings.houseRules, ludo: {} } })).ok).toBe(true);
  expect(await without.archive.backup(backup)).toEqual({ ok: true });
  without.close();

  for (const back of [file, backup].map((one) => tableWith(game, { file: one }))) {
    expect((await back.record(own.id)).record).toEqual(record);
    const { careers } = (await back.leaderboard(kind, { limit: 5 })).leaderboard;
    expect(careers).toMatchObject([{ name: 'Anna', games: 1, won: 1, counts: { constructor: 3 } }]);
    expect((await back.archive.load(save.id)).ok).toBe(true);
  }
});

test('a stored game that its changed rules refuse keeps their reason for the console', async () => {
  const file = join(scratchFolder(), 'table.db');
  const own = await start(request, tableWith(race, { file }));
  await finish(own);
  own.table.close();

  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  const apply = () => ({ ok: false, code: 'no-card', message: 'Anna holds no ace.' });
  const answer = await tableWith({ ...race, apply }, { file }).snapshot(own.id, []);
  expect(answer).toMatchObject({ code: 'unreadable-game', message: expect.stringContaining('"race"') });
  expect(JSON.stringify(answer)).not.toContain('ace.');
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('Anna holds no ace.'));
});
