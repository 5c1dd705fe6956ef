import { expect, test } from 'vitest';
import { duel, rig } from './rig.ts';

const roll = { type: 'roll', seat: 0, die: 6 };
const record = { format: 1, ...duel, actions: [roll] };
const text = JSON.stringify(record, null, 2);

test('a save holds its moment, and loading it keeps the game that it replaces', async () => {
  const { api, start, table } = await rig();
  const from = await start({ ...duel, players: [{ seat: 0, name: 'Gran' }] });
  await api('POST', `/games/${from}/board`);
  await api('POST', `/games/${from}/commands`, { id: 'a', action: roll });
  const save = (await api('POST', '/saves', { name: ' Before dinner ', from })).body;
  await api('POST', `/games/${from}/commands`, { id: 'b', action: { type: 'move', seat: 0, token: 0 } });
  expect((await api('GET', '/saves')).body).toMatchObject([{ id: save.id, name: 'Before dinner', game: 'ludo' }]);

  const { id } = (await api('POST', `/saves/${save.id}/load`)).body;
  expect(await table.onBoard('ludo')).toBe(id);
  expect((await api('GET', `/games/${id}`)).body).toMatchObject({
    view: { die: 6 },
    players: [{ name: 'Gran' }, {}],
    undoBy: 'host',
  });
  expect((await api('GET', `/games/${id}/record`)).body.meta.from).toBe(from);
  expect((await api('GET', `/games/${from}`)).body.revision).toBe(2);

  await api('DELETE', `/saves/${save.id}`);
  expect((await api('GET', `/saves/${save.id}`)).status).toBe(404);
  expect((await api('POST', `/games/${id}/commands`, { id: 'a', undo: true })).status).toBe(200);
});

test('a downloaded save uploads at another table, whole', async () => {
  const [here, there] = [await rig(), await rig()];
  const save = (await here.api('POST', '/saves', { name: 'Ours', from: await here.start() })).body;
  const file = (await here.api('GET', `/saves/${save.id}`)).body;
  const copy = (await there.api('POST', '/saves/upload?name=Theirs', file)).body;
  expect((await there.api('GET', `/saves/${copy.id}`)).body).toEqual(file);
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a save with %s uploads', async (_, file) => {
  const { api } = await rig();
  const { id } = (await api('POST', '/saves/upload', file)).body;
  expect((await api('GET', `/saves/${id}`)).body).toMatchObject(record);
});

test.each([
  ['not a game record', ''],
  ['not a game record', '[1, 2]'],
  ['cut short', text.slice(0, 60)],
  ['Line 3, column 1: "}" was not expected', '{\r\n"format": 1,\r\n}'],
  ['Line 2 repeats "game"', '{"game": "ludo", "meta": {"game": 1},\n"game": "catan"}'],
  ['not text', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff])],
  ['Line 2 is not text in UTF-8', Buffer.from('{"meta":\n{"name": "Jörg"}}', 'latin1')],
  ['newer Tablelit', { ...record, format: 2 }],
  ['must be one of: ludo', { ...record, game: 'chess' }],
  ['"seats"', { ...record, options: { seats: [0] } }],
  ['Action 2 of the record is refused. Move a token first', { ...record, actions: [roll, roll] }],
  ['meta.players.0.color', { ...record, meta: { players: [{ seat: 0, color: 'url(x)' }] } }],
])('a bad file is refused, and changes nothing: %s', async (reason, file) => {
  const { api } = await rig();
  const { status, body } = await api('POST', '/saves/upload', file);
  expect([status, body.message]).toEqual([expect.toBeOneOf([400, 422]), expect.stringContaining(reason)]);
  expect([(await api('GET', '/saves')).body, (await api('GET', '/games')).body]).toEqual([[], []]);
});

test("another program's save is uploaded through a reader, which may refuse it", async () => {
  const read = (body) => body?.theirs && (body.theirs === 'good' ? { record } : { refusal: 'Two on one tile.' });
  const { api } = await rig(undefined, [read]);
  expect((await api('POST', '/saves/upload', { theirs: 'good' })).body).toMatchObject({ game: 'ludo' });
  expect((await api('POST', '/saves/upload', record)).status).toBe(201);
  expect(await api('POST', '/saves/upload', { theirs: 'bad' })).toEqual({
    status: 422,
    body: {
      code: 'bad-save',
      message: 'Two on one tile.',
      key: 'host.bad-save',
      values: { reason: 'Two on one tile.' },
    },
  });
  expect((await api('GET', '/saves')).body).toHaveLength(2);
});
