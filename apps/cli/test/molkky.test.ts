import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';

const PINS = Array.from({ length: 12 }, (_, index) => index + 1);
const macOf = (pin) => `AC233F0000${String(pin).padStart(2, '0')}`;

async function run(...args) {
  const table = await runTable(args);
  onTestFinished(() => table.stop());
  return table;
}

test("the original's four routes keep their shapes and its rules, over a restart", async () => {
  const data = scratchFolder();
  let table = await run('serve', '--data', data);
  const post = (route, body = {}) => table.api('POST', `/molkky/${route}`, body);
  const refused = async (...request) => expect((await post(...request)).status).toBe(400);
  const start = { teams: ['cat', 'dog'], playingTeam: 'dog' };

  await refused('miss', { team: 'dog' });
  for (const bad of [{}, { ...start, teams: ['dog', 'dog'] }, { ...start, playingTeam: 'cow' }])
    await refused('start', bad);
  expect((await table.api('POST', '/molkky/start', start, 'wrong')).status).toBe(401);
  expect((await post('start', start)).body).toEqual({
    scores: { cat: { score: 0, left: 50 }, dog: { score: 0, left: 50 } },
    currentTurn: { isPlaying: 'dog', remain: 3 },
  });
  await refused('start', start);
  for (const points of [50, -2.5, 0, '3']) await refused('score', { team: 'dog', points });
  await refused('score', { team: 'cat', points: 3 });
  expect((await post('score', { team: 'dog', points: 7 })).body.currentTurn).toEqual({
    isPlaying: 'cat',
    remain: 3,
    wining: 'dog',
  });
  expect((await post('score', { team: 'cat', points: 7 })).body.currentTurn.wining).toBeNull();
  expect((await post('miss', { team: 'dog' })).body.currentTurn).toMatchObject({ isPlaying: 'dog', remain: 2 });

  await table.stop();
  table = await run('serve', '--data', data);
  await post('miss', { team: 'dog' });
  expect((await post('miss', { team: 'dog' })).body).toEqual({
    scores: { cat: { score: 7, left: 43 }, dog: { score: 7, left: 43 } },
    currentTurn: { isPlaying: 'dog', remain: 0, wining: 'cat', losing: 'dog', over: true },
  });
  await refused('score', { team: 'cat', points: 1 });
  expect((await post('reset')).body).toEqual({ scores: null, currentTurn: null });

  await post('start', start);
  for (let round = 0; round < 8; round++) await post('score', { team: round % 2 ? 'cat' : 'dog', points: 12 });
  await post('miss', { team: 'dog' });
  expect((await post('score', { team: 'dog', points: 2 })).body.currentTurn).toEqual({
    isPlaying: 'dog',
    remain: 2,
    wining: 'dog',
    losing: 'cat',
    over: true,
  });
  expect((await table.api('GET', '/games')).body).toHaveLength(2);
});

test("a gateway's packets score a throw for pins from a file, and reach the original's UPDATE", async () => {
  const data = scratchFolder();
  const file = join(data, 'pins.csv');
  writeFileSync(file, 'pin;mac\r\n1;AC:23\r\n');
  await expect(run('molkky', '--data', data, '--pins', file)).rejects.toThrow(/^Exit 1: .*pins\.csv: .*line 2/i);
  const rows = PINS.map((pin) => `${pin};${macOf(pin).toLowerCase().match(/../g).join(':')}\r\n`);
  writeFileSync(file, Buffer.from(`\ufeffPin;MAC\r\n${rows.join('')}`, 'utf16le'));
  const table = await run('molkky', '--data', data, '--pins', file);
  const { key } = (await table.api('POST', '/keys', { role: 'gateway' })).body;
  const { id } = (
    await table.api('POST', '/games', {
      game: 'molkky',
      options: { teams: [{ name: 'Birch' }, { name: 'Pine' }], first: 0 },
    })
  ).body;

  const socket = io(`http://127.0.0.1:${table.port}`, { auth: { key: table.hostKey } });
  onTestFinished(() => void socket.close());
  let [update, panel] = [];
  socket.on('UPDATE', (latest) => (update = latest)).on('panel', (latest, done) => done(void (panel = latest.panel)));
  socket.emit('panel', 'molkky');
  await socket.emitWithAck('message', { game: 'molkky', message: { type: 'automatic', on: true } });

  let fallen = [];
  let beat = 0;
  const gateway = setInterval(() => {
    const noise = `000${beat++ % 4}`;
    const body = PINS.map((pin) => {
      const axes = fallen.includes(pin) ? `0100${noise}0000` : `0000${noise}FF00`;
      const rawData = `0201060303E1FF1216E1FFA10364${axes}${macOf(pin).match(/../g).reverse().join('')}`;
      return { mac: macOf(pin), rssi: -50, timestamp: new Date().toISOString(), rawData };
    });
    const url = `http://127.0.0.1:${table.port}/api/minew?key=${key}`;
    fetch(url, { method: 'POST', body: JSON.stringify([...body, { mac: 7 }]) }).catch(() => {});
  }, 200);
  onTestFinished(() => clearInterval(gateway));

  await expect
    .poll(() => panel?.pins.every(({ posture, sends }) => posture === 'standing' && sends === 'always'))
    .toBe(true);
  fallen = [9];
  await expect.poll(async () => (await table.api('GET', `/games/${id}`)).body.view.teams[0].score).toBe(9);
  expect(update).toMatchObject({
    [macOf(9)]: { battery: 100, position: 'KNOCKED_OVER', z: 0, value: 9 },
    [macOf(1)]: { battery: 100, position: 'UPRIGHT', z: -1, value: 1 },
  });
  expect((await table.api('POST', '/ruuvi', { hello: 1 }, key)).status).toBe(400);
});
