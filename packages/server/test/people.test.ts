import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { draw, duel, rig } from './rig.ts';

const playersOf = (list) => list.map((one, seat) => ({ seat, ...(typeof one === 'string' ? { name: one } : one) }));
const cards = (...players) => ({
  game: 'high-card',
  options: { players: players.length },
  players: playersOf(players),
});
const ludo = (...players) => ({
  game: 'ludo',
  options: { seats: [...players.keys()], first: 0 },
  players: playersOf(players),
});
const molkky = (...teams) => ({
  game: 'molkky',
  options: { first: 0, teams: teams.map(([name, ...players]) => ({ name, players })) },
});

async function family(...given) {
  const table = await rig(...given);
  const { api, connect } = table;
  const seats = async ({ key }, game) => {
    const answers = await Promise.all(
      [0, 1, 2, 3].map((seat) => api('GET', `/games/${game}?seat=${seat}`, undefined, key)),
    );
    return answers.flatMap(({ status }, seat) => (status === 200 ? seat : []));
  };
  return {
    ...table,
    seats,
    keyFor: (game, wanted, more = {}) => table.issue({ role: 'seat', game, seats: wanted, ...more }),
    idOf: async (name) => (await api('GET', '/people')).body.find((person) => person.name === name).id,
    watches: async ({ key }, game) => (await api('GET', `/games/${game}`, undefined, key)).status === 200,
    /** Opens a page, and gives a way to poll where it was last told to be. */
    page({ key }) {
      const page = connect(key);
      const following = () => page.last('following') ?? page.last('welcome')?.following;
      return {
        ...page,
        where: () => expect.poll(() => [following()?.game?.id, following()?.next?.id].filter(Boolean)),
      };
    },
  };
}

describe('a key for a seat', () => {
  test('is for whoever sits there, in any seat of any game', async () => {
    const { start, keyFor, seats, api } = await family();
    const first = await start(ludo('Anna', 'Ben', 'Cy'));
    const key = await keyFor(first, [1]);
    const next = await start(cards('Cy', 'Anna', 'Ben'));
    expect([await seats(key, first), await seats(key, next)]).toEqual([[1], [2]]);
    await api('PATCH', `/games/${next}/players/2`, { name: 'Benny' });
    expect(await seats(key, next)).toEqual([2]);
    await api('PATCH', `/games/${next}/players/2`, { name: 'Dan', person: null });
    expect([await seats(key, first), await seats(key, next)]).toEqual([[1], []]);
  });

  test('with no name follows its player, and becomes the key of whoever the host says that is', async () => {
    const { start, keyFor, seats, api } = await family();
    const earlier = await start(cards('Ben', 'Anna'));
    const key = await keyFor(await start(duel), [3]);
    const again = await start({ ...duel, after: 'board' });
    expect([await seats(key, again), await seats(key, earlier)]).toEqual([[3], []]);
    await api('PATCH', `/games/${again}/players/3`, { name: 'Anna' });
    expect([await seats(key, again), await seats(key, earlier)]).toEqual([[3], [1]]);
  });

  test("of a team reaches no hand of the team's people, though theirs score for the team", async () => {
    const { start, keyFor, seats, issue, idOf } = await family();
    const match = await start(molkky(['Birch', 'Anna', 'Ben'], ['Pine']));
    const [team, anna] = [await keyFor(match, [0]), await issue({ role: 'seat', people: [await idOf('Anna')] })];
    const next = await start(cards('Ben', 'Anna'));
    expect([await seats(team, next), await seats(anna, next), await seats(anna, match)]).toEqual([[], [1], [0]]);
  });

  test('outlasts its deleted game only if its people sit in another', async () => {
    const { start, keyFor, api } = await family();
    const first = await start(cards('Anna', 'Ben'));
    const [anna] = [await keyFor(first, [0]), await keyFor(first, [1])];
    await start(cards('Anna', 'Cy'));
    await api('DELETE', `/games/${first}`);
    await expect.poll(async () => (await api('GET', '/keys')).body.map(({ id }) => id)).toEqual([anna.id]);
  });

  test("that an earlier release stored becomes its people's, unless its game is over and done with", async () => {
    const old = await family();
    const games = [
      await old.start(cards('Anna', 'Ben')),
      await old.start(cards('Ben', 'Anna')),
      await old.start(cards('Cy', 'Di')),
    ];
    const keys = [await old.keyFor(games[0], [0]), await old.keyFor(games[1], [0])];
    const show = { id: 'show', action: { type: 'show', seat: 0 } };
    for (const command of [draw(0), draw(1), show]) await old.api('POST', `/games/${games[0]}/commands`, command);
    await old.close();
    const storage = old.table.storage('keys');
    await storage.write(storage.read().map((key) => ({ ...key, people: undefined })));
    const { start, seats } = await family(undefined, [], { table: old.table });
    const next = await start(cards('Anna', 'Ben'));
    expect([await seats(keys[0], games[0]), await seats(keys[0], next), await seats(keys[1], next)]).toEqual([
      [0],
      [],
      [1],
    ]);
  });

  test("in a backup from before there were people is bound afresh, since the backup lacks the key's person", async () => {
    const old = await family();
    const id = await old.start(duel);
    const key = await old.keyFor(id, [3]);
    await old.close();
    const replaced = {
      body: old.table
        .storage('keys')
        .read()
        .map((one) => ({ ...one, people: ['gone'] })),
    };
    const restored = {
      ...old.table.storage('keys'),
      read: () => replaced.body.map((one) => ({ ...one, people: undefined })),
      replaced: () => replaced,
    };
    const { storage } = old.table;
    const { seats } = await family(undefined, [], {
      table: old.table,
      storage: (name) => (name === 'keys' ? restored : storage(name)),
    });
    expect(await seats(key, id)).toEqual([3]);
  });
});

describe('a phone with every seat', () => {
  test.each([['all'], [[0, 1]]])('(%j) scores a team that joins late', async (wanted) => {
    const { start, keyFor, api } = await family();
    const id = await start(molkky(['Birch'], ['Pine']));
    const { key } = await keyFor(id, wanted);
    const send = (action, by?) => api('POST', `/games/${id}/commands`, { id: JSON.stringify(action), action }, by);
    await send({ type: 'join', seat: 2, team: { name: 'Late' } });
    for (const seat of [0, 1, 2]) expect((await send({ type: 'throw', seat, points: 3 }, key)).status).toBe(200);
  });

  test("has no bot's own seat, no newcomer's hand, and nothing of a stranger's game", async () => {
    const { start, keyFor, seats } = await family();
    const id = await start(ludo('Anna', { bot: 'easy' }, 'Ben'));
    const key = await keyFor(id, 'all');
    const later = [cards('Dan', 'Anna'), ludo('Dan', 'Anna'), ludo('Dan', 'Eve')];
    const ids = [id, ...(await Promise.all(later.map(start)))];
    expect(await Promise.all(ids.map((game) => seats(key, game)))).toEqual([[0, 2], [1], [0, 1], []]);
  });

  test('renames its own people, and nobody else whom it plays for', async () => {
    const { start, keyFor, api } = await family();
    const { key } = await keyFor(await start(ludo('Anna', 'Ben')), 'all');
    const id = await start(ludo('Anna', 'Dan'));
    const rename = async (seat) => (await api('PATCH', `/games/${id}/players/${seat}`, { name: 'Other' }, key)).status;
    expect([await rename(1), await rename(0)]).toEqual([403, 204]);
  });

  test('loses only the person who is revoked, or moved to another phone', async () => {
    const { start, keyFor, seats, api, idOf } = await family();
    const id = await start(ludo('Anna', 'Ben', 'Cy'));
    const shared = await keyFor(id, 'all');
    expect((await api('DELETE', `/keys/${shared.id}/people/${await idOf('Ben')}`)).status).toBe(204);
    expect(await seats(shared, id)).toEqual([0, 2]);
    await keyFor(id, [2], { replace: true });
    expect([await seats(shared, id), (await api('GET', '/keys')).body[0].seats]).toEqual([[0], [0]]);
    await api('DELETE', `/keys/${shared.id}/people/${await idOf('Anna')}`);
    expect((await api('GET', '/games', undefined, shared.key)).status).toBe(401);
  });
});

describe('a phone', () => {
  test('follows its person, watches the game that they sit out, and stays out of an unrelated one', async () => {
    const { start, keyFor, page, watches, seats } = await family();
    const first = await start(ludo('Anna', 'Ben', 'Cy'));
    const key = await keyFor(first, [2]);
    const cy = page(key);
    await cy.where().toEqual([first]);
    const unrelated = await start(ludo('Dan', 'Eve'));
    const withAnna = await start(cards('Anna', 'Fay'));
    await cy.where().toEqual([first, withAnna]);
    const withBoth = await start(cards('Anna', 'Ben'));
    await cy.where().toEqual([withBoth]);
    expect([await watches(key, withBoth), await seats(key, withBoth), await watches(key, unrelated)]).toEqual([
      true,
      [],
      false,
    ]);
    const back = await start(molkky(['Birch', 'Cy'], ['Pine']));
    await cy.where().toEqual([back]);
  });

  test('stops being sent a hand the moment that someone else takes the seat', async () => {
    const { start, keyFor, page, api } = await family();
    const id = await start(cards('Anna', 'Ben'));
    const anna = page(await keyFor(id, [0]));
    await anna.socket.emitWithAck('watch', id);
    await api('PATCH', `/games/${id}/players/0`, { name: 'Dan', person: null });
    await api('POST', `/games/${id}/commands`, { id: 'a', action: { type: 'draw', seat: 0, card: 7777 } });
    await expect.poll(() => anna.last('gone')).toBe(id);
    expect(JSON.stringify(anna.heard)).not.toContain(':7777');
  });

  test('is revoked when its person is forgotten', async () => {
    const { api, issue } = await family();
    const { id } = (await api('POST', '/people', { name: 'Anna' })).body;
    const { key } = await issue({ role: 'seat', people: [id] });
    expect((await api('DELETE', `/people/${id}`)).status).toBe(204);
    await expect.poll(async () => (await api('GET', '/games', undefined, key)).status).toBe(401);
    expect((await api('POST', '/keys', { role: 'seat', people: [id] })).body.code).toBe('no-such-person');
  });
});

describe('a screen', () => {
  test('follows the table, or one board and its leaderboard', async () => {
    const { start, issue, page, watches, api } = await family();
    const keys = [await issue({ role: 'spectator' }), await issue({ role: 'spectator', board: 'ludo' })];
    const [table, board] = keys.map(page);
    const [onBoard, other] = [await start(duel), await start(cards('Anna', 'Ben'))];
    await table.where().toEqual([other]);
    await board.where().toEqual([onBoard]);
    const status = async (game) => (await api('GET', `/leaderboards/${game}`, undefined, keys[1].key)).status;
    expect([await watches(keys[1], other), await status('ludo'), await status('molkky')]).toEqual([false, 200, 403]);
    await api('PATCH', `/keys/${keys[1].id}`, { board: null });
    expect(await watches(keys[1], other)).toBe(true);
  });

  test('for one game goes along to its sequels, and nowhere else', async () => {
    const { start, issue, page, watches, api } = await family();
    const first = await start(duel);
    const key = await issue({ role: 'spectator', game: first });
    const sequel = await start({ ...duel, after: 'board' });
    const unrelated = await start(duel);
    await page(key).where().toEqual([sequel]);
    expect(await Promise.all([first, sequel, unrelated].map((game) => watches(key, game)))).toEqual([
      true,
      true,
      false,
    ]);
    await api('DELETE', `/games/${first}`);
    await expect.poll(async () => (await api('GET', '/keys')).body).toMatchObject([{ game: sequel }]);
  });

  test('shows a code, and its key works once the host has entered that', async () => {
    const { url, api } = await family();
    const ask = async () => (await fetch(`${url}/screen-code`, { method: 'POST' })).json();
    const [{ code, key }, other] = [await ask(), await ask()];
    const state = async (tried) => (await api('GET', '/games', undefined, tried)).body.code ?? 'in';
    const enter = (typed, grant = { role: 'spectator' }) => api('POST', '/keys', { ...grant, code: typed });
    expect([code, await state(key)]).toEqual([expect.stringMatching(/^\d{6}$/), 'waiting-key']);
    expect((await enter(code, { role: 'gateway' })).status).toBe(400);
    expect(await enter(` ${code.slice(0, 3)} ${code.slice(3)}`)).toEqual({
      status: 201,
      body: { id: expect.any(String) },
    });
    expect([await state(key), await state(other.key), (await enter(code)).body.code]).toEqual([
      'in',
      'waiting-key',
      'no-such-code',
    ]);

    const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 15 * 60_000);
    onTestFinished(() => later.mockRestore());
    expect([await state(other.key), (await enter(other.code)).status]).toEqual(['wrong-key', 404]);
  });
});
