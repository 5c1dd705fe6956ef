import { expect, test } from 'vitest';
import { household } from './household.ts';

test("a key that a guest stored with seats alone becomes its person's once the host's game arrives", async () => {
  const { home, away, settle, close } = await household();
  async function start(...names) {
    const body = { game: 'high-card', options: {}, players: names.map((name, seat) => ({ seat, name })) };
    return (await home.ask('POST /games', { body })).id;
  }
  const first = await start('Mum', 'Gran');
  await away.ask('PUT /link', { body: { invite: (await home.ask('POST /invites', { body: { seats: [1] } })).invite } });
  await settle(1000);
  const { key } = await away.ask('POST /keys', { body: { role: 'seat', game: first, seats: [1] } });
  const storage = away.table.storage('keys');
  await away.stop();
  await storage.write(storage.read().map((one) => ({ ...one, people: undefined })));
  await away.start();
  await settle(3000);

  const page = away.open(key);
  const next = await start('Gran', 'Mum');
  await settle();
  expect(page.snapshot).toMatchObject({ id: next, seat: 0 });
  await close();
});
