import { connectedMolkky } from '@tablelit/originals';
import { expect, test, vi } from 'vitest';
import { rig } from './rig.ts';

const TEAMS = { teams: ['Birch', 'Pine'], playingTeam: 'Birch' };

async function started() {
  const { api, table } = await rig(undefined, [], { originals: [connectedMolkky] });
  const post = (path, body?) => api('POST', `/molkky/${path}`, body);
  await post('start', TEAMS);
  const [{ id }] = await table.list();
  const failWith = (kind) => {
    const { snapshot } = table;
    const failure = { ok: false, kind, code: kind, message: 'It failed.' };
    vi.spyOn(table, 'snapshot').mockImplementation(async (game, seats) =>
      game === id ? failure : snapshot(game, seats),
    );
  };
  return { post, failWith, remove: () => api('DELETE', `/games/${id}`) };
}

const losses = { deleted: ({ remove }) => remove(), damaged: ({ failWith }) => failWith('storage') };

test.each(Object.keys(losses).flatMap((loss) => ['start', 'reset'].map((route) => [loss, route])))(
  'a %s match is no current game, so /%s works',
  async (loss, route) => {
    const match = await started();
    await losses[loss](match);
    expect(await match.post('miss', { team: 'Birch' })).toMatchObject({
      status: 400,
      body: { message: 'No game has been started.' },
    });
    expect((await match.post(route, TEAMS)).status).toBe(200);
  },
);

test('a match whose host is away is not forgotten', async () => {
  const { post, failWith } = await started();
  failWith('away');
  expect((await post('start', TEAMS)).status).toBe(503);
});
