import { once } from 'node:events';
import { request } from 'node:http';
import { fakeStorage, restore } from '@tablelit/testing/fake-storage';
import { describe, expect, test } from 'vitest';
import { duel, HOST, rig } from './rig.ts';

/** A server whose keys are on a fake storage. After a restart it has the same games. */
async function withCard() {
  const card = {};
  const storage = (name) => fakeStorage(name === 'keys' ? card : {});
  const first = await rig(undefined, [], { storage });
  const game = await first.start();
  const now = { ...first, card, game };
  return Object.assign(now, {
    seat: (...seats) => now.issue({ role: 'seat', game, seats }),
    async sees({ key }, seat = 0, id = game) {
      const { status, body } = await now.api('GET', `/games/${id}?seat=${seat}`, undefined, key);
      return body.code ?? status;
    },
    async restart() {
      await now.close();
      Object.assign(now, await rig(undefined, [], { storage, table: first.table }));
    },
  });
}

describe('after a restore', () => {
  test('only the keys that the replaced data vouches for work, until the host lets another back in', async () => {
    const table = await withCard();
    const [kept, revoked] = [await table.seat(0), await table.seat(0)];
    const backup = table.card.kept;
    await table.api('DELETE', `/keys/${revoked.id}`);
    const newer = await table.seat(0);
    restore(table.card, backup);

    for (let starts = 0; starts < 2; starts++) {
      await table.restart();
      expect(table.card.replaced).toBeUndefined();
      const answers = await Promise.all([kept, revoked, newer, { key: HOST }].map((key) => table.sees(key)));
      expect(answers).toEqual([200, 'held-key', 'wrong-key', 200]);
    }
    expect((await table.api('GET', '/keys')).body.map(({ held }) => held)).toEqual([undefined, true]);
    const page = table.connect(revoked.key);
    await expect.poll(() => page.last('refused')).toContain('The host can let it back in');

    for (let taps = 0; taps < 2; taps++)
      expect((await table.api('POST', `/keys/${revoked.id}/admit`)).status).toBe(204);
    expect((await table.api('POST', `/keys/${newer.id}/admit`)).status).toBe(404);
    await table.restart();
    expect(await table.sees(revoked)).toBe(200);
  });

  test.each([undefined, 'text', {}, [null, 7]])('replaced data of %j vouches for no key', async (body) => {
    const table = await withCard();
    const key = await table.seat(0);
    table.card.replaced = { body };
    await table.restart();
    expect([await table.sees(key), await table.sees({ key: HOST })]).toEqual(['held-key', 200]);
  });

  test('a held key is not freed by a second restore, by a move, or by a start on a failed disk', async () => {
    const table = await withCard();
    const key = await table.seat(0);
    const backup = table.card.kept;
    Object.assign(table.card, { replaced: { body: [] }, disk: 'failed' });
    await table.restart();
    expect(await table.sees(key)).toBe('held-key');
    table.card.disk = undefined;
    await table.api('PATCH', `/keys/${key.id}`, { game: table.game });
    restore(table.card, backup);
    await table.restart();
    expect(await table.sees(key)).toBe('held-key');
  });

  test('a key gets back no seat and no game that it had lost', async () => {
    const table = await withCard();
    const [both, moved, stranded] = [await table.seat(0, 3), await table.seat(0), await table.seat(0)];
    const [next, lost] = [await table.start(duel), await table.start(duel)];
    const backup = table.card.kept;
    await table.api('PATCH', `/keys/${moved.id}`, { game: next });
    await table.api('PATCH', `/keys/${stranded.id}`, { game: lost });
    await table.issue({ role: 'seat', game: table.game, seats: [3], replace: true });
    await table.close();
    await table.table.remove(lost);
    restore(table.card, backup);
    await table.restart();
    expect([await table.sees(both, 0), await table.sees(both, 3)]).toEqual([200, 'not-your-seat']);
    expect([await table.sees(moved), await table.sees(moved, 0, next)]).toEqual(['not-your-game', 200]);
    expect(await table.sees(stranded)).toBe('held-key');
  });
});

describe('a revocation', () => {
  test('gets through on a full disk, where a new key does not', async () => {
    const table = await withCard();
    const { id } = await table.seat(0);
    table.card.disk = 'full';
    expect((await table.api('POST', '/keys', { role: 'gateway' })).status).toBe(507);
    expect((await table.api('DELETE', `/keys/${id}`)).status).toBe(204);
    expect(table.card.kept).toEqual([]);
  });

  test.each([
    ['Revoke', (table, { id }) => table.api('DELETE', `/keys/${id}`)],
    ['Move', (table) => table.api('POST', '/keys', { role: 'seat', game: table.game, seats: [0], replace: true })],
  ])('by %s counts at once on a failed disk, says that it is unsaved, and is saved later', async (_, revoke) => {
    const table = await withCard();
    const key = await table.seat(0);
    const page = table.connect(key.key);
    await expect.poll(() => page.last('welcome')).toBeDefined();
    table.card.disk = 'failed';
    expect(await revoke(table, key)).toMatchObject({
      status: 507,
      body: { code: 'not-saved', message: expect.stringContaining('stopped until the table next starts') },
    });
    expect(await table.sees(key)).toBe('wrong-key');
    await expect.poll(() => page.socket.connected).toBe(false);
    table.card.disk = undefined;
    await expect.poll(() => table.card.kept, { timeout: 20_000 }).toEqual([]);
  });

  test('that is unsaved is tried once more when the table stops', async () => {
    const table = await withCard();
    const { id } = await table.seat(0);
    table.card.disk = 'failed';
    await table.api('DELETE', `/keys/${id}`);
    table.card.disk = undefined;
    await table.close();
    expect(table.card.kept).toEqual([]);
  });

  test('stops a command whose body is still on its way', async () => {
    const table = await withCard();
    const { id, key } = await table.seat(0);
    const headers = { authorization: `Bearer ${key}`, expect: '100-continue' };
    const slow = request(`${table.url}/api/games/${table.game}/commands`, { method: 'POST', headers });
    await once(slow, 'continue');
    await table.api('DELETE', `/keys/${id}`);
    slow.end(JSON.stringify({ id: 'a', action: { type: 'roll', seat: 0 } }));
    const [response] = await once(slow, 'response');
    expect(response.resume().statusCode).toBe(401);
  });
});
