import { createRandom, games } from '@tablelit/core';
import { withUpdate } from '@tablelit/protocol';
import { highCard } from '@tablelit/testing/high-card';
import { describe, expect, test } from 'vitest';
import { host, open, restartable } from './rig.ts';

const NAMES = ['Ash', 'Beech', 'Cedar', 'Dogwood', 'Elm', 'Fir'];
const entrantsOf = (count) => NAMES.slice(0, count).map((name) => ({ name }));
const KNOCKOUT = { pools: 0, courts: 2 };
let sent = 0;

async function backupOf(table) {
  const pages = [];
  for await (const page of table.archive.copy()) pages.push(page);
  return Buffer.concat(pages);
}

function at(table, id) {
  const see = async () => (await table.tournaments.get(id)).tournament;
  const match = async (wanted) => (await see()).matches.find((one) => one.id === wanted);
  const send = (game, change, sender = host) => table.submit(game, { id: `${sent++}`, ...change }, sender);
  const start = async (wanted) => (await table.tournaments.start(id, wanted)).id;
  async function toss(game, ...throws) {
    for (const points of throws) {
      const seat = (await table.snapshot(game, [])).snapshot.view.turn;
      expect(await send(game, { action: { type: 'throw', seat, points } })).toMatchObject({ ok: true });
    }
  }
  /** The first side wins 10–3, with the third throw. */
  async function play(wanted) {
    const game = await start(wanted);
    await toss(game, 6, 3, 4);
    return game;
  }
  return { table, id, see, match, send, start, toss, play, change: (body) => table.tournaments.change(id, body) };
}

async function draw(format = {}, table = open()) {
  const request = {
    name: 'Cup',
    game: 'molkky',
    options: { first: 0, rules: { target: 10 } },
    entrants: entrantsOf(4),
  };
  const made = await table.tournaments.create({ ...request, ...format });
  expect(made).toMatchObject({ ok: true });
  return at(table, made.id);
}

test.each([
  [{ entrants: entrantsOf(2) }, 'at "entrants" (expected 3 to 128)'],
  [{ entrants: [...entrantsOf(3), { name: ' ASH ' }] }, 'Two entrants are called ASH.'],
  [{ entrants: [...entrantsOf(3), { name: 'a\nb' }] }, 'expected one line'],
  [{ name: '' }, 'at "name"'],
  [{ game: 'chess' }, 'The game must be one of'],
  [{ pools: 3 }, 'The option "pools" must be a whole number from 0 to 2.'],
  [{ pools: 2, advance: 3 }, 'The option "advance" must be a whole number from 0 to 2.'],
  [{ courts: 0 }, 'The option "courts"'],
  [{ options: { rules: { target: 1 } } }, 'The option "rules.target"'],
  [{ game: 'catan', options: { players: 3 } }, 'must have two sides'],
])('a bad tournament is refused with its reason, and leaves nothing: %j', async (fault, words) => {
  const { tournaments } = open();
  const answer = await tournaments.create({ name: 'Cup', game: 'molkky', entrants: entrantsOf(4), ...fault });
  expect(answer.message).toContain(words);
  expect(await tournaments.list()).toEqual([]);
});

test('a match gets one game however often it is started, with its entrants in their seats and off the board', async () => {
  const { table, id, start, match } = await draw(KNOCKOUT);
  const [game, again] = await Promise.all([start('knockout-3'), start('knockout-3')]);
  expect([again, await start('knockout-3')]).toEqual([game, game]);
  expect(await table.list()).toMatchObject([{ id: game, players: [{ name: 'Beech' }, { name: 'Cedar' }] }]);
  expect(await match('knockout-3')).toMatchObject({ state: 'playing', entrants: [1, 2], game });
  expect(await table.onBoard('molkky')).toBeUndefined();
  expect(await table.tournaments.start(id, 'knockout-1')).toMatchObject({ code: 'not-ready' });
  expect(await table.tournaments.start(id, 'constructor')).toMatchObject({ kind: 'missing' });
});

test.each(['ludo', 'catan', 'high-card'])('%s is played to a ranking by its own results', async (kind) => {
  const all = { ...games, 'high-card': highCard };
  const table = open();
  const options = kind === 'catan' ? { rules: { pointsToWin: 3 } } : {};
  const { see, start, send } = await draw({ game: kind, options, entrants: entrantsOf(3), pools: 0 }, table);
  const [random, winners] = [createRandom(2), []];
  for (let ready; (ready = (await see()).matches.find(({ state }) => state === 'ready'));) {
    const game = await start(ready.id);
    const seats = (await table.snapshot(game, [])).snapshot.players.map(({ seat }) => seat);
    let now;
    while (!(now = (await table.snapshot(game, seats)).snapshot).result) {
      const own = now.actions.filter(({ seat }) => seat === now.seat);
      await send(game, { action: (all[kind].bots.strong ?? all[kind].bots.random)(now.view, own, random) });
    }
    winners.push(now.players.find(({ seat }) => seat === now.result.ranking[0][0]).name);
  }
  const { ranking, matches } = await see();
  expect(matches.map(({ result }) => NAMES[result.winner])).toEqual(winners);
  expect(NAMES[ranking[0][0]]).toBe(winners.at(-1));
});

test('the updates that a screen gets add up to the tournament, and a throw sends only its own score', async () => {
  const { table, id, see, start, toss, play, change } = await draw({ entrants: entrantsOf(5), pools: 2, advance: 1 });
  let [shown, last] = [];
  await table.tournaments.watch(id, (update) => (shown = withUpdate(shown, (last = structuredClone(update)))));
  const [first, second] = (await see()).matches.filter(({ state }) => state === 'ready');
  const game = await start(first.id);
  await toss(game, 7);
  const scores = [7, 0].map((now) => ({ games: 0, points: 0, now }));
  await expect
    .poll(() => last)
    .toEqual({
      id,
      fields: {},
      items: { matches: { 0: { ...first, state: 'playing', game, beganOn: 1, live: scores } } },
    });
  const steps = [
    () => play(second.id),
    () => change({ type: 'add', name: 'Late' }),
    () => change({ type: 'rename', entrant: 0, name: 'Aspen' }),
    () => change({ type: 'withdraw', entrant: 4 }),
    () => change({ type: 'setCourts', courts: [2, 5] }),
    () => toss(game, 1, 3),
  ];
  for (const step of steps) {
    expect(await step()).not.toMatchObject({ ok: false });
    expect(shown).toEqual(await see());
  }
});

test('a restart keeps results, courts and live scores, and results go on flowing', async () => {
  const { boot } = restartable();
  const { id, play, start, toss, see } = await draw(KNOCKOUT, boot());
  await play('knockout-2');
  const game = await start('knockout-3');
  await toss(game, 6, 3);
  const before = await see();
  expect(before.matches[1].live).toMatchObject([{ now: 6 }, { now: 3 }]);
  expect(await at(boot(), id).see()).toEqual(before);
  const again = at(boot(), id);
  await again.toss(game, 4);
  expect(await again.match('knockout-1')).toMatchObject({ state: 'ready', entrants: [0, 1] });
});

test('a result that the disk refuses is neither in the game nor in the tournament', async () => {
  const { boot, database } = restartable();
  const { table, see, start, toss, send } = await draw(KNOCKOUT, boot());
  const game = await start('knockout-2');
  await toss(game, 6, 3);
  const before = await see();
  const refuse = "SELECT RAISE(ABORT, 'full')";
  database.run(`CREATE TRIGGER no BEFORE INSERT ON documents WHEN new.name GLOB 'tournament:*' BEGIN ${refuse}; END`);
  expect(await send(game, { action: { type: 'throw', seat: 0, points: 4 } })).toMatchObject({ kind: 'storage' });
  expect(await see()).toEqual(before);
  for (const one of [table, boot()])
    expect((await one.snapshot(game, [])).snapshot).toMatchObject({ length: 2, result: null });
});

describe('a correction', () => {
  const SWAP = { amend: { index: 1, action: { type: 'throw', seat: 1, points: 10 } } };
  const words = async (table, game, change) =>
    (await table.preview(game, change)).preview.tournament.map(({ message }) => message);

  test('says what it would change, and then changes it', async () => {
    const { table, play, send, match } = await draw(KNOCKOUT);
    const game = await play('knockout-2');
    expect(await words(table, game, SWAP)).toEqual([
      'Semi-final 1: Dogwood would beat Ash.',
      'Match for third: Ash would play in place of Dogwood.',
      'Final: Dogwood would play in place of Ash.',
    ]);
    expect((await match('knockout-1')).entrants).toEqual([0, null]);
    await send(game, SWAP);
    expect((await match('knockout-1')).entrants).toEqual([3, null]);
  });

  test('leaves a later match that was played as it is, with its game', async () => {
    const { table, play, send, match, see } = await draw(KNOCKOUT);
    const game = await play('knockout-2');
    for (const later of ['knockout-3', 'third', 'knockout-1']) await play(later);
    const final = await match('knockout-1');
    expect(await words(table, game, SWAP)).toContain('Final: Ash against Beech has begun, and would stand as played.');
    await send(game, SWAP);
    expect(await match('knockout-1')).toEqual({ ...final, standsAsPlayed: true });
    expect((await see()).ranking).toEqual([[0], [1], [3], [2]]);
  });

  test('that reopens a match gives it its court back', async () => {
    const { play, send, match, toss } = await draw({ pools: 0, courts: 1 });
    const game = await play('knockout-2');
    expect((await match('knockout-3')).state).toBe('ready');
    await send(game, { undo: true });
    expect(await match('knockout-2')).toMatchObject({ state: 'playing', court: 1, result: null });
    expect((await match('knockout-3')).state).toBe('waiting');
    await toss(game, 1, 7);
    expect((await match('knockout-2')).result).toMatchObject({ winner: 3, scores: [{ points: 7 }, { points: 10 }] });
  });
});

test('a result from paper stands whatever its game does, until it is taken back', async () => {
  const { start, toss, change, match } = await draw(KNOCKOUT);
  const game = await start('knockout-2');
  await change({ type: 'enter', match: 'knockout-2', winner: 3 });
  await toss(game, 10);
  expect((await match('knockout-2')).result).toMatchObject({ winner: 3, by: 'paper' });
  await change({ type: 'retract', match: 'knockout-2' });
  expect((await match('knockout-2')).result).toMatchObject({ winner: 0, by: 'game' });
});

test('a drawn knock-out game is kept, and its match gets another', async () => {
  const options = { first: 0, rules: { target: 10, games: 2, match: 'gamesThenPoints' } };
  const { table, start, toss, match, send } = await draw({ ...KNOCKOUT, options });
  const drawn = await start('knockout-2');
  await toss(drawn, 10, 10);
  expect(await match('knockout-2')).toMatchObject({ state: 'ready', isReplay: true });
  const next = await start('knockout-2');
  await send(drawn, { undo: true });
  await toss(drawn, 1, 10);
  expect(await match('knockout-2')).toMatchObject({ state: 'playing', game: next });
  expect(await table.list()).toHaveLength(2);
});

test('a walkover is worth a whole match', async () => {
  const { change, match } = await draw({ ...KNOCKOUT, options: { rules: { games: 3 } } });
  await change({ type: 'walkover', match: 'knockout-2', winner: 3 });
  expect((await match('knockout-2')).result.scores).toEqual([
    { games: 0, points: 0 },
    { games: 2, points: 100 },
  ]);
});

test("a third team cannot join a match's game", async () => {
  const { start, send } = await draw(KNOCKOUT);
  const join = { action: { type: 'join', seat: 2, team: { name: 'Yew' } } };
  expect(await send(await start('knockout-2'), join)).toMatchObject({ code: 'two-sides' });
});

test('players keep their own careers through the day, though some share a name', async () => {
  const entrants = entrantsOf(3).map((team, seed) => ({ ...team, players: ['Anna', `Kim ${seed}`] }));
  const { table, see, play, change } = await draw({ entrants });
  for (let ready; (ready = (await see()).matches.find(({ state }) => state === 'ready'));) {
    await play(ready.id);
    await change({ type: 'rename', entrant: 1, name: 'Beech', players: ['Kim 1', 'Anna'] });
  }
  const sides = (await table.list()).flatMap(({ players }) => players);
  const annas = sides.map(({ name, members }) => `${name} ${members.find((one) => one.name === 'Anna').person}`);
  expect([annas.length, new Set(annas).size, new Set(annas.map((one) => one.split(' ')[1])).size]).toEqual([6, 3, 3]);
});

test("a club's namesakes are the same people in its next tournament, whatever the seeding", async () => {
  const table = open();
  const entrants = entrantsOf(4).map((team) => ({ ...team, players: ['Anna'] }));
  for (const seeded of [entrants, entrants.toReversed(), [{ name: 'New', players: ['Anna'] }, ...entrants.slice(1)]]) {
    const { play } = await draw({ ...KNOCKOUT, entrants: seeded }, table);
    for (const match of ['knockout-2', 'knockout-3']) await play(match);
  }
  const sides = (await table.list()).flatMap(({ players }) => players);
  const annasOf = (team) => [
    ...new Set(sides.filter(({ name }) => name === team).map(({ members }) => members[0].person)),
  ];
  expect(new Set(entrants.flatMap(({ name }) => annasOf(name))).size).toBe(4);
  expect([...entrants.map(({ name }) => annasOf(name).length), annasOf('New')]).toEqual([1, 1, 1, 1, annasOf('Ash')]);
});

test('a draw from paper must be level, and a late team says whom it would play', async () => {
  const { table, id, change } = await draw({ entrants: entrantsOf(3) });
  const scores = [{ games: 2 }, { games: 0 }];
  expect(await change({ type: 'enter', match: 'pool-0-1', winner: null, scores })).toMatchObject({
    code: 'bad-winner',
  });
  const { consequences } = await table.tournaments.preview(id, { type: 'add', name: 'Yew' });
  expect(consequences.map(({ message }) => message)).toEqual([
    'Round 1: Ash would play Yew.',
    'Round 2: Beech would play Yew.',
    'Round 3: Cedar would play Yew.',
  ]);
});

test('a deleted game leaves its result, or else its match to be played afresh', async () => {
  const { table, play, start, match } = await draw(KNOCKOUT);
  for (const game of [await play('knockout-2'), await start('knockout-3')]) await table.remove(game);
  await expect.poll(async () => (await match('knockout-3')).state).toBe('ready');
  expect(await match('knockout-2')).toMatchObject({ state: 'done', result: { winner: 0 } });
});

test('a deleted tournament leaves its games, which are then like any other', async () => {
  const { table, id, start, toss } = await draw(KNOCKOUT);
  const game = await start('knockout-2');
  await table.tournaments.remove(id);
  await toss(game, 10);
  expect((await table.snapshot(game, [])).snapshot).not.toHaveProperty('tournament');
  expect([await table.tournaments.list(), (await table.tournaments.get(id)).kind]).toEqual([[], 'missing']);
});

test('a tournament is listed though damage took its summary, and not once it took the tournament', async () => {
  const { boot, database } = restartable();
  const [kept, lost] = [await draw({}, boot()), await draw({}, boot())];
  database.run('DELETE FROM documents WHERE name IN (?, ?)', `tournament-summary:${kept.id}`, `tournament:${lost.id}`);
  expect(await boot().tournaments.list()).toMatchObject([{ id: kept.id, name: 'Cup', over: false }]);
});

describe('a backup', () => {
  const bring = async (from, to, options?) =>
    (await to.archive.import(await backupOf(from), options)).imported.tournaments;

  test('brings a tournament whole, and later what it has gained, and it can be played on', async () => {
    const phone = await draw(KNOCKOUT);
    await phone.play('knockout-2');
    const game = await phone.start('knockout-3');
    const laptop = at(open(), phone.id);
    expect([await bring(phone.table, laptop.table), await bring(phone.table, laptop.table)]).toEqual([1, 0]);
    expect(await laptop.see()).toEqual(await phone.see());
    await phone.toss(game, 10);
    const third = await phone.start('third');
    await phone.toss(third, 4);
    expect(await bring(phone.table, laptop.table)).toBe(1);
    expect(await laptop.see()).toEqual(await phone.see());
    await laptop.toss(third, 10);
    expect(await bring(phone.table, laptop.table)).toBe(0);
    expect((await laptop.match('third')).result.winner).toBe(2);
  });

  test('keeps both versions of one that went on in two places, once each', async () => {
    const phone = await draw(KNOCKOUT);
    await phone.start('knockout-2');
    const laptop = at(open(), phone.id);
    await bring(phone.table, laptop.table);
    await phone.change({ type: 'walkover', match: 'knockout-3', winner: 1 });
    await laptop.change({ type: 'walkover', match: 'knockout-3', winner: 2 });
    expect([await bring(phone.table, laptop.table), await bring(phone.table, laptop.table)]).toEqual([1, 0]);
    const versions = (await laptop.table.tournaments.list()).map(({ id }) => at(laptop.table, id).match('knockout-3'));
    expect((await Promise.all(versions)).map(({ result }) => result.winner).sort()).toEqual([1, 2]);
  });

  test("brings a deleted game back as its match's", async () => {
    const { table, play, send, match } = await draw(KNOCKOUT);
    const game = await play('knockout-2');
    const backup = await backupOf(table);
    await table.remove(game);
    await table.archive.import(backup, { deleted: true });
    await send(game, { undo: true });
    expect((await match('knockout-2')).state).toBe('playing');
  });

  test('brings a deleted one back only when asked to', async () => {
    const { table, id } = await draw();
    const backup = await backupOf(table);
    await table.tournaments.remove(id);
    expect((await table.archive.import(backup)).imported).toMatchObject({ tournaments: 0, deleted: 1 });
    expect((await table.archive.import(backup, { deleted: true })).imported.tournaments).toBe(1);
  });
});
