import { must } from '@tablelit/testing/table-play';
import { describe, expect, test, vi } from 'vitest';
import { StorageError } from '../src/storage/rows.ts';
import { careers, counted, move, open, restartable, roll, seated, start } from './rig.ts';

const playersOf = (list, seats = [...list.keys()]) =>
  list.map((one, index) => ({ seat: seats[index], ...(typeof one === 'string' ? { name: one } : one) }));
const ludo = (...players) => ({
  game: 'ludo',
  options: { seats: [0, 3], first: 0, tokens: { 0: [58, 61, 62, 63] } },
  players: playersOf(players, [0, 3]),
});
const cards = (...players) => ({
  game: 'high-card',
  options: { players: players.length },
  players: playersOf(players),
});
const molkky = (...teams) => ({
  game: 'molkky',
  options: { first: 0, teams: teams.map(([name, ...players], seat) => ({ name, players, headStart: seat ? 0 : 40 })) },
});
const toss = (seat, points) => ({ action: { type: 'throw', seat, points } });

async function won(table, request) {
  const game = await start(request, table);
  for (const command of request.game === 'ludo' ? [roll(0, 2), move(0, 0)] : [toss(0, 10)])
    must(await game.send(command));
  return game;
}

const idsIn = async ({ see }) => (await see()).players.map(({ person }) => person);
const namesIn = async ({ see }) => (await see()).players.map(({ name }) => name);
const known = async (table) => (await table.people.list()).map(({ name }) => name);

describe('a name', () => {
  test('is someone new once, and the same person in any game from then on, even after a restart', async () => {
    const { boot } = restartable();
    const [anna, ben] = await idsIn(await start(ludo('Anna', 'Ben'), boot()));
    const table = boot();
    expect(await idsIn(await start(cards('BEN', 'Cy', 'an na'), table))).toEqual([ben, expect.any(String), anna]);
    expect(await known(table)).toEqual(['Anna', 'Ben', 'Cy']);
  });

  test('on two seats is one person, unless hands are secret', async () => {
    const table = open();
    const [anna, same] = await idsIn(await start(ludo('Anna', 'Anna'), table));
    const [first, second] = await idsIn(await start(cards('Anna', 'Anna'), table));
    expect([same, first, second === anna]).toEqual([anna, anna, false]);
    expect(await idsIn(await start(cards('Anna', { person: anna }), table))).toEqual([second, anna]);
  });

  test("is nobody's if it is a bot's label, until the bot leaves", async () => {
    const game = await start(ludo('Anna', { name: 'Robo', bot: 'easy' }));
    expect(await known(game.table)).toEqual(['Anna']);
    must(await game.table.setPlayer(game.id, 3, { bot: null }));
    expect(await known(game.table)).toEqual(['Anna', 'Robo']);
  });

  test('outweighs an id that was never its bearer, and not one that was', async () => {
    const game = await start(ludo('Anna', 'Ben'));
    const { table } = game;
    const [anna, ben] = await idsIn(game);
    must(await table.people.change(anna, { name: 'Annie' }));
    const next = await start(ludo({ person: anna, name: 'Anna' }, { person: ben, name: 'Dan' }), table);
    expect([await namesIn(next), (await idsIn(next)).map((id) => [anna, ben].indexOf(id))]).toEqual([
      ['Annie', 'Dan'],
      [0, -1],
    ]);
    expect(await table.create(ludo({ person: 'unknown' }, 'Ben'))).toMatchObject({ code: 'no-such-person' });
  });
});

test('known people bring their colours, and no two seats get one', async () => {
  const table = open();
  const add = async (name, color) => ({ person: must(await table.people.add({ name, color })).person.id });
  const [anna, ben] = [await add('Anna', '#6af0ff'), await add('Ben', '#6af0ff')];
  const colors = async (...players) =>
    (await (await start(cards(...players), table)).see()).players.map(({ color }) => color);
  expect(await colors(anna, ben, 'Cy')).toEqual(['#6af0ff', '#e60000', '#ffe600']);
  expect(await colors({ ...anna, color: '#123456' }, ben)).toEqual(['#123456', '#6af0ff']);
});

describe('a career', () => {
  test('is kept through a rename, which every game, save and search shows', async () => {
    const table = open();
    const [first, second] = [await won(table, ludo('Anna', 'Ben')), await won(table, ludo('Anna', 'Cy'))];
    must(await table.archive.add('Kept', must(await table.record(first.id)).record));
    const { key } = (await careers(table))['person:ANNA'];
    const shown = [];
    await table.watch(first.id, [], ({ players }) => shown.push(players[0].name));
    must(await table.setPlayer(second.id, 0, { name: 'Annika' }));

    expect(Object.keys(await careers(table))).toEqual(['person:ANNIKA', 'person:BEN', 'person:CY']);
    expect((await careers(table, 'ludo', { words: 'annika' }))['person:ANNIKA']).toMatchObject({ key, won: 2 });
    expect((await counted(async () => (await table.search({ words: 'annika', limit: 5 })).page)).total).toBe(2);
    expect([shown, (await table.archive.list())[0].players[0].name]).toEqual([['Anna', 'Annika'], 'Annika']);
  });

  test('stays behind when someone else takes the seat', async () => {
    const table = open();
    const games = [
      await won(table, ludo('Anna', 'Ben')),
      await won(table, ludo('Anna', 'Cy')),
      await won(table, ludo('Anna', 'Cy')),
    ];
    must(await table.setPlayer(games[1].id, 0, { name: 'ben' }));
    must(await table.setPlayer(games[2].id, 0, { name: 'Dan', person: null }));
    expect(await careers(table)).toMatchObject({
      'person:ANNA': { won: 1 },
      'person:BEN': { won: 1, games: 2 },
      'person:DAN': { won: 1 },
    });
  });

  test("is a namesake's own until the host merges the two", async () => {
    const { boot } = restartable();
    const table = boot();
    const games = [
      await won(table, ludo('Anna', 'Ben')),
      await won(table, ludo({ name: 'Anna', person: null }, 'Ben')),
    ];
    const [[anna], [other]] = await Promise.all(games.map(idsIn));
    expect(await careers(table)).toMatchObject({ 'person:ANNA': { won: 1 }, 'person:ANNA+': { won: 1 } });
    must(await table.people.merge(other, anna));
    const again = boot();
    expect(Object.values(await careers(again))).toMatchObject([{ person: anna, won: 2 }, { name: 'Ben' }]);
    expect((await again.list({ people: [other] })).map(({ players }) => players[0])).toMatchObject(
      Array(2).fill({ person: anna, aliases: [other] }),
    );
    expect(await again.people.merge(anna, anna)).toMatchObject({ code: 'same-person' });
  });

  test('of a team is one, whether or not its players were listed', async () => {
    const table = open();
    for (const birch of [['Birch'], ['Birch', 'Anna', 'Ben'], ['birch']]) await won(table, molkky(birch, ['Pine']));
    const all = await careers(table, 'molkky');
    expect(Object.keys(all)).toEqual(['team:BIRCH', 'person:ANNA', 'person:BEN', 'person:PINE']);
    expect(all['team:BIRCH'].won).toBe(3);
    expect(await table.people.merge(all['person:ANNA'].person, all['team:BIRCH'].person)).toMatchObject({
      code: 'team-and-person',
    });
  });

  test('of a person is apart from that of a team which is named after her', async () => {
    const table = open();
    await won(table, molkky(['Anna', 'Anna', 'Ben'], ['Pine']));
    expect(await careers(table, 'molkky')).toMatchObject({ 'team:ANNA': { games: 1 }, 'person:ANNA': { games: 1 } });
  });

  test('is not made of every "Team 1", though its people have theirs', async () => {
    const table = open();
    const { see } = await won(table, molkky(['Team 1', 'Anna'], ['Team 2']));
    await won(table, { ...molkky(['Team 1', 'Anna'], ['Team 2']), players: (await see()).players });
    expect([Object.keys(await careers(table, 'molkky')), await known(table)]).toEqual([['person:ANNA'], ['Anna']]);
  });

  test('has the win of a late team for someone whose turn never came', async () => {
    const { table, send, see } = await start({
      game: 'molkky',
      options: { teams: [{ name: 'Oak' }, { name: 'Elm' }], first: 0 },
    });
    must(
      await send({
        action: { type: 'join', seat: 2, team: { name: 'Late', players: ['Olga', 'Omar'], headStart: 40 } },
      }),
    );
    for (const command of [toss(0, 1), toss(1, 1), toss(2, 10)]) must(await send(command));
    must(await table.people.change((await see()).players[2].members[1].person, { name: 'Umar' }));
    expect(await careers(table, 'molkky')).toMatchObject({
      'team:LATE': { won: 1 },
      'person:UMAR': { won: 1, counts: { throws: 0 } },
    });
  });
});

describe('a seat', () => {
  test('renames its own person, and becomes nobody else by it', async () => {
    const game = await start(cards('Anna', 'Ben'));
    const { table, id } = game;
    const cy = must(await table.people.add({ name: 'Cy' })).person.id;
    const before = await idsIn(game);
    must(await table.setPlayer(id, 1, { name: 'Cy' }, seated(1)));
    expect([await idsIn(game), await namesIn(game)]).toEqual([before, ['Anna', 'Cy']]);
    expect((await idsIn(await start(cards('Cy', 'Anna'), table)))[0]).toBe(cy);
    for (const changes of [{ person: cy }, { person: null }, { name: '' }]) {
      expect(await table.setPlayer(id, 1, changes, seated(1))).toMatchObject({ code: 'host-only' });
    }
  });

  test('with someone nameless becomes the person that the host names, keys and all', async () => {
    const table = open();
    const [anna] = await idsIn(await start(ludo('Anna', 'Ben'), table));
    const game = await start(ludo(), table);
    must(await table.setPlayer(game.id, 0, { person: null }));
    const [nameless] = await idsIn(game);
    must(await table.setPlayer(game.id, 0, { name: 'anna' }));
    expect((await game.see()).players[0]).toMatchObject({ name: 'Anna', person: anna, aliases: [nameless] });
    expect((await table.record(game.id)).record.meta.players[0]).not.toHaveProperty('aliases');
  });

  test("is nobody's once the host empties its name", async () => {
    const game = await start(ludo('Anna', 'Ben'));
    must(await game.table.setPlayer(game.id, 0, { name: '' }));
    expect((await game.see()).players[0]).toEqual({ seat: 0, color: '#e60000' });
  });
});

test('only someone with no games is forgotten', async () => {
  const game = await start(molkky(['Birch', 'Anna'], ['Pine']));
  const { table, id } = game;
  const anna = (await game.see()).players[0].members[0].person;
  expect(await table.people.forget(anna)).toMatchObject({ code: 'has-games' });
  must(await table.remove(id));
  must(await table.people.forget(anna));
  expect(await known(table)).toEqual(['Birch', 'Pine']);
});

test('a rename that the disk refuses changes nothing', async () => {
  const { boot, database } = restartable();
  const game = await start(ludo('Anna', 'Ben'), boot());
  const { table } = game;
  const run = vi.spyOn(database, 'update').mockImplementation(() => {
    throw new StorageError('disk-full', 'Full.');
  });
  const failing = boot();
  expect(await failing.setPlayer(game.id, 0, { name: 'Annika' })).toMatchObject({ code: 'disk-full' });
  run.mockRestore();
  expect([await known(failing), await known(table), await known(boot())]).toEqual(Array(3).fill(['Anna', 'Ben']));
});

describe('a day', () => {
  const day = (date) => ({
    period: { since: `2026-06-0${date}T00:00:00.000Z`, until: `2026-06-0${date + 1}T00:00:00.000Z` },
  });

  test('has the matches that ended in it, counted as in the sums of all time', async () => {
    const { boot, clock } = restartable();
    const table = boot();
    const early = await won(table, molkky(['Birch', 'Anna'], ['Pine']));
    const late = await start(molkky(['Pine'], ['Birch']), table);
    must(await late.send(toss(0, 1)));
    const { save } = must(await table.archive.add('Kept', must(await table.record(early.id)).record));
    must(await table.archive.load(save.id));
    clock.time = '2026-06-02T00:10:00.000Z';
    for (const command of [toss(1, 2), toss(0, 9)]) must(await late.send(command));

    expect(await careers(table, 'molkky', day(1))).toMatchObject({
      'team:BIRCH': { won: 1, games: 1, counts: { throws: 1 } },
      'person:PINE': { won: 0 },
    });
    expect(await careers(table, 'molkky', day(2))).toMatchObject({
      'team:BIRCH': { won: 0, games: 1 },
      'person:PINE': { won: 1, counts: { throws: 2 } },
    });
    expect(await careers(table, 'molkky', day(3))).toEqual({});
    expect(await careers(table, 'molkky', { period: { ...day(1).period, until: day(2).period.until } })).toEqual(
      await careers(table, 'molkky'),
    );
  });

  test('hears of a correction to a finished match, which stays in that day', async () => {
    const { boot, clock } = restartable();
    const { table, send } = await start(molkky(['Birch'], ['Pine']), boot());
    for (const command of [toss(0, 1), toss(1, 2), toss(0, 9)]) must(await send(command));
    await careers(table, 'molkky');
    const news = [];
    table.watchNews(({ type }) => news.push(type));
    clock.time = '2026-06-02T09:00:00.000Z';
    must(await send({ amend: { index: 1, ...toss(1, 12) } }));
    expect([news, (await careers(table, 'molkky', day(1)))['person:PINE'].counts.points]).toEqual([['games'], 12]);
  });
});
