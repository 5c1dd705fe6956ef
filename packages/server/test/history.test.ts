import { replay } from '@tablelit/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { duel, rig } from './rig.ts';

test("history, export and deletion are the host's, and a key to one game sees no leaderboard", async () => {
  const { api, start, issue } = await rig();
  const game = await start();
  const grants = [{ role: 'seat', game, seats: [0] }, { role: 'spectator', game }, { role: 'spectator' }];
  const keys = await Promise.all(grants.map(async (grant) => (await issue(grant)).key));
  const statuses = (method, path) =>
    Promise.all(keys.map(async (key) => (await api(method, path, undefined, key)).status));
  expect(await statuses('GET', '/history')).toEqual([403, 403, 403]);
  expect(await statuses('GET', '/history/export')).toEqual([403, 403, 403]);
  expect(await statuses('DELETE', `/games/${game}`)).toEqual([403, 403, 403]);
  expect(await statuses('GET', '/leaderboards/ludo')).toEqual([403, 403, 200]);

  for (const query of ['limit=0', 'limit=501', 'before=x', 'words=a&words=b', 'game=%00']) {
    expect((await api('GET', `/history?${query}`)).status, query).toBe(400);
  }
  expect((await api('GET', '/leaderboards/constructor')).status).toBe(404);
});

test('a deleted game leaves its board, its pages and its keys', async () => {
  const { api, start, issue, station, connect } = await rig();
  const [older, game] = [await start(), await start()];
  const kept = await issue({ role: 'seat', game: older, seats: [0] });
  const { key } = await issue({ role: 'seat', game, seats: [0] });
  const page = connect();
  await expect.poll(() => page.last('welcome')).toBeDefined();

  expect((await api('DELETE', `/games/${game}`)).status).toBe(204);
  await expect.poll(() => station.panel().gameId).toBe(older);
  await expect.poll(() => page.last('gone')).toBe(game);
  expect((await api('GET', '/games', undefined, key)).status).toBe(401);
  expect((await api('GET', '/keys')).body).toMatchObject([{ id: kept.id }]);
  expect((await api('DELETE', `/games/${game}`)).status).toBe(404);

  await api('DELETE', `/games/${older}`);
  await expect.poll(() => station.panel().gameId).toBeNull();
});

test('the recent games include an old one that a key or a board still has', async () => {
  const { api, start, issue } = await rig();
  const [picked, keyed, , newest] = [await start(), await start(), await start(), await start()];
  await api('POST', `/games/${picked}/board`);
  await issue({ role: 'spectator', game: keyed });
  const ids = async (query) => (await api('GET', `/games?${query}`)).body.map(({ id }) => id);
  expect((await ids('recent=1')).sort()).toEqual([newest, keyed, picked].sort());
  expect(await ids('since=2000-01-01T00:00:00Z')).toHaveLength(4);
  expect(await ids('since=2999-01-01T00:00:00Z')).toEqual([]);
});

test('the recent games keep their order when the clock is set back', async () => {
  const { api, start } = await rig();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const newestFirst = [];
  for (const year of [2030, 2010, 2020]) {
    vi.setSystemTime(new Date(year, 0));
    newestFirst.unshift(await start());
  }
  expect((await api('GET', '/games?recent=3')).body.map(({ id }) => id)).toEqual(newestFirst);
});

test('an export holds the records that match, with the moves that stand', async () => {
  const { api, start } = await rig();
  const id = await start({ ...duel, players: [{ seat: 0, name: '=Аня' }] });
  await start();
  const roll = (die) => ({ action: { type: 'roll', seat: 0, die } });
  for (const [at, command] of [roll(3), { undo: true }, roll(6)].entries()) {
    await api('POST', `/games/${id}/commands`, { id: `${at}`, ...command });
  }
  const { body } = await api('GET', `/history/export?words=${encodeURIComponent('аня')}`);
  expect(body).toMatchObject([{ id, tallies: [{ counts: { rolls: 1, sixes: 1 } }, {}] }]);
  expect(body[0].record).toEqual((await api('GET', `/games/${id}/record`)).body);
  expect(replay(body[0].record).ok).toBe(true);
  expect((await api('GET', '/history/export?words=nobody')).body).toEqual([]);
});
