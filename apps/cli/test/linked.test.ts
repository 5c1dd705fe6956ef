import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@tablelit/core';
import { connectBroker } from '@tablelit/mqtt';
import { runTable } from '@tablelit/testing/command';
import { MOSQUITTO_PROGRAMS, startMosquitto } from '@tablelit/testing/mosquitto';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';
import { parseInvite } from '../../../packages/link/src/invite.ts';

/** A command that can be killed, and started again on the same data. */
async function board(words, config?, env = {}) {
  const folder = scratchFolder();
  const flags = ['--data', folder];
  if (config) writeFileSync(join(folder, 'config.json'), JSON.stringify({ mqtt: config }));
  if (config) flags.push('--config', join(folder, 'config.json'));
  let table = await runTable([...words, ...flags], { env, seed: 1 });
  let printed = '';
  onTestFinished(() => table.stop('SIGKILL'));
  return {
    api: (...request) => table.api(...request),
    output: () => printed + table.output(),
    kill: () => table.stop('SIGKILL'),
    async start() {
      printed += table.output();
      table = await runTable(['serve', ...flags], { env, seed: 2 });
    },
  };
}

function listen(address, filter = '#') {
  const [bus, heard] = [connectBroker(address), []];
  bus.subscribe(filter, (delivery) => heard.push(delivery));
  onTestFinished(() => bus.close());
  return { bus, heard, last: (topic) => JSON.parse(heard.findLast((one) => one.topic === topic)?.payload ?? 'null') };
}

/** The host plays seat 0 and the guest seat 1, each sending a command again until it is answered. */
async function playThrough(host, faults) {
  const { id } = (await host.api('POST', '/games', { game: 'catan', options: { players: 2, first: 0 } })).body;
  const { invite } = (await host.api('POST', '/invites', { seats: [1] })).body;
  const guest = await board(['join', invite]);
  const see = async (side, query = '') => (await side.api('GET', `/games/${id}${query}`)).body;
  const random = createRandom(1);
  const played = [];

  for (const fault of [() => undefined, ...faults(guest)]) {
    await fault();
    for (let moves = 0; moves < 25; moves++) {
      const actions = [...(await see(host, '?seat=0')).actions, ...(await see(host, '?seat=1')).actions];
      const action = actions.find(({ type }) => type === 'buyCard') ?? actions[Math.floor(random() * actions.length)];
      const command = { id: `move ${played.length}`, revision: played.length, action };
      const send = async () => (await [host, guest][action.seat].api('POST', `/games/${id}/commands`, command)).status;
      await expect.poll(send, { timeout: 30_000, interval: 100 }).toBe(200);
      played.push(action);
    }
  }

  expect((await host.api('GET', `/games/${id}/record`)).body.actions).toMatchObject(played);
  for (const query of ['', '?seat=1']) await expect.poll(() => see(guest, query)).toEqual(await see(host, query));
  for (const path of [`/games/${id}?seat=0`, `/games/${id}/record`])
    expect((await guest.api('GET', path)).status).toBe(403);
  await host.kill();
  const late = () => guest.api('POST', `/games/${id}/commands`, { id: 'late', undo: true });
  expect(await late()).toMatchObject({ status: 503, body: { code: 'host-away' } });
  return { guest, played };
}

const reboot = (side) => async () => {
  await side.kill();
  await side.start();
};

function expectNoSecrets(heard, played) {
  expect(played.map(({ type }) => type)).toEqual(expect.arrayContaining(['moveRobber']));
  const [sealed, open] = [true, false].map((is) =>
    heard.filter(({ topic }) => topic.startsWith('tablelit/link/') === is),
  );
  expect(Math.min(sealed.length, open.length)).toBeGreaterThan(50);
  expect(sealed.filter(({ payload }) => /wood|"seat"/.test(payload))).toEqual([]);
  const secrets = /"hand"|"developments"|"boughtCard"[^}]*"card"|"stole"[^}]*"resource"|"discarded"[^}]*"cards"/;
  expect(open.filter(({ payload }) => secrets.test(payload)).map(({ payload }) => `${payload}`)).toEqual([]);
}

test(
  'through Mosquitto over TLS, a game outlives the broker and each side being killed',
  { timeout: 120_000 },
  async (context) => {
    for (const program of MOSQUITTO_PROGRAMS) needsProgram(context, program);
    const broker = await startMosquitto();
    onTestFinished(() => broker.close());
    const { host: login, guest: guests } = broker.logins;
    const { heard, last } = listen({ urls: [broker.url], ...login });
    const config = { url: broker.urls.mqtts, ca: broker.caFile, username: login.username, guests };
    const host = await board(['serve'], config, { TABLELIT_MQTT_PASSWORD: login.password });

    const { guest, played } = await playThrough(host, (other) => [() => broker.restart(), reboot(other), reboot(host)]);
    expectNoSecrets(heard, played);
    await expect.poll(() => last('tablelit/availability')).toEqual({ state: 'offline' });
    expect(host.output() + guest.output()).not.toMatch(/-secret/);
  },
);

test('through the embedded broker, a game outlives each side being killed', { timeout: 120_000 }, async () => {
  const client = { username: 'listener', password: 'open sesame' };
  const first = await board(['serve']);
  const { urls } = parseInvite((await first.api('POST', '/invites', { seats: 'all' })).body.invite).broker;
  await first.kill();
  const host = await board(['serve'], { port: Number(new URL(urls[0]).port), clients: [client] });
  const [{ heard }, stranger] = [listen({ urls, ...client }), listen({ urls })];

  const { played } = await playThrough(host, (guest) => [reboot(guest), reboot(host), () => undefined]);
  expectNoSecrets(heard, played);
  expect(stranger.heard).toEqual([]);
});

/** The host's last invite goes while the guest is off, and the host starts again before the guest does. */
async function revokeUnseen(host, guest) {
  await guest.kill();
  await host.api('DELETE', `/invites/${(await host.api('GET', '/link')).body.guests[0].id}`);
  await reboot(host)();
  await guest.start();
  await expect.poll(async () => (await guest.api('GET', '/link')).body.host.revoked, { timeout: 10_000 }).toBe(true);
  expect((await guest.api('GET', '/link')).body.notices).toEqual([expect.stringMatching(/has revoked/)]);
}

test("a guest's phones get keys by seats and by people, and a guest that was off learns that it is revoked", async () => {
  const host = await board(['serve']);
  const catan = { game: 'catan', options: { players: 3 } };
  await host.api('POST', '/games', { ...catan, players: [{ seat: 1, name: 'Bob' }] });
  const guest = await board(['join', (await host.api('POST', '/invites', { seats: [1] })).body.invite]);
  const { id } = (await host.api('POST', '/games', catan)).body;
  await expect.poll(async () => (await guest.api('GET', '/link')).body.host.playing).toEqual([id]);
  const { people } = (await guest.api('GET', '/link')).body.host;
  for (const [grant, status] of [
    [{ people }, 201],
    [{ game: id, seats: [1] }, 201],
    [{ game: id, seats: [0] }, 403],
  ])
    expect((await guest.api('POST', '/keys', { role: 'seat', ...grant })).status).toBe(status);
  await revokeUnseen(host, guest);
  expect(await guest.api('GET', `/games/${id}`)).toMatchObject({ status: 403, body: { code: 'revoked' } });
});

test('a host that is started again without --mqtt stays on the broker that its invites name', async (context) => {
  needsProgram(context, 'mosquitto');
  const broker = await startMosquitto({ open: true });
  onTestFinished(() => broker.close());
  const host = await board(['serve', '--mqtt', broker.url]);
  const { invite } = (await host.api('POST', '/invites', { seats: 'all' })).body;
  await reboot(host)();
  const guest = await board(['join', invite]);
  await expect.poll(async () => (await guest.api('GET', '/link')).body.host.online).toBe(true);
  await revokeUnseen(host, guest);
});

test("the original Ludo's topics and a gateway's work through a real broker, and a stalled one delays no move", async (context) => {
  needsProgram(context, 'mosquitto');
  const broker = await startMosquitto({ open: true });
  onTestFinished(() => broker.close());
  const { bus, last } = listen({ urls: [broker.url] });
  const host = await board(['serve', '--mqtt', broker.url]);
  await expect.poll(() => last('ludo/state')).toMatchObject({ System: { Status: 'online' } });
  const { id } = (await host.api('POST', '/games', { game: 'ludo', options: { seats: [0, 3], first: 0 } })).body;
  const roll = (seat, count) =>
    host.api('POST', `/games/${id}/commands`, { id: `${count}`, action: { type: 'roll', seat, die: 2 } });
  await roll(0, 0);
  await expect.poll(() => last('ludo/game')).toMatchObject({ General: { currentPlayer: 0, dieValue: 2 } });
  bus.publish('/gw/ac233fc00001/status', '[]');
  await expect.poll(host.output).toMatch(/The gateway has sent 0 readings/);

  broker.stall(true);
  for (let count = 1; count <= 200; count++) expect((await roll(3 * (count % 2), count)).status).toBe(200);
  broker.stall(false);
});

test.each([
  [['join', 'nonsense'], /This is not an invite/],
  [['serve', '--mqtt', 'http://user:hunter2@broker.test'], /^(?!.*hunter2).*must start with mqtt:/],
])('%j is refused', async (words, reason) => {
  await expect(board(words)).rejects.toThrow(reason);
});
