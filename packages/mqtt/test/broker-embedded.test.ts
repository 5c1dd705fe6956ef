import { once } from 'node:events';
import { connect } from 'node:net';
import mqtt, { type IClientOptions } from 'mqtt';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_CONNECTIONS } from '../src/broker/embedded.ts';
import type { Will } from '../src/bus.ts';
import { connectBroker, startBroker, type Admit } from '../src/index.ts';
import { observe, online, WILL } from './broker-tools.ts';

const byName: Admit = (username, password) =>
  password === 'right' ? { prefix: username === 'owner' ? '' : `tablelit/link/${username}` } : undefined;

async function setUp(admit = byName) {
  const broker = await startBroker({ host: '127.0.0.1', port: 0, admit });
  onTestFinished(() => broker.close());
  const url = `mqtt://127.0.0.1:${broker.port}`;
  const dial = (username: string, will?: Will) => connectBroker({ urls: [url], username, password: 'right' }, will);
  async function plainClient(username: string, options: IClientOptions = {}) {
    const client = await mqtt.connectAsync(url, { username, password: 'right', reconnectPeriod: 0, ...options });
    onTestFinished(() => void client.end(true));
    return client;
  }
  return { broker, url, dial, plainClient };
}

test('a refusal is reported once, and retried until the login is admitted', async () => {
  const admit = vi.fn<Admit>(() => undefined);
  const { dial } = await setUp(admit);
  const bus = observe(dial('a'));
  await expect.poll(() => admit.mock.calls.length).toBeGreaterThan(2);
  expect(bus.statuses.slice(1)).toEqual([
    {
      connected: false,
      message: expect.stringContaining('refused the login'),
      key: 'broker.refused.login',
      values: { broker: expect.stringMatching(/^mqtt:/) },
    },
  ]);
  admit.mockImplementation(byName);
  await bus.says('is connected');
});

test('addresses are tried in turn, past a refusal and a malformed one', async () => {
  const refusing = await setUp(() => expect.unreachable());
  const { url } = await setUp();
  await online(connectBroker({ urls: ['nonsense', refusing.url, url], username: 'a', password: 'right' }));
  await observe(connectBroker({ urls: ['nonsense'] })).says('must look like');
});

test('a client subscribes, publishes and leaves a will only under its prefix', async () => {
  const { broker, dial } = await setUp();
  const own = await online(broker.connect(), '#');
  const guest = await online(dial('a'), 'tablelit/link/a/#');
  for (const filter of ['#', 'tablelit/link/+/x', 'tablelit/link/ab/#']) {
    guest.subscribe(filter, () => guest.heard.push(filter));
    await guest.says(`refused a subscription to ${filter}`);
  }
  own.publish('tablelit/link/ab/x', 'secret');
  await own.hears('tablelit/link/ab/x secret');
  guest.publish('tablelit/link/ab/x', 'stray');
  await guest.says('no longer connected');
  await observe(dial('b', WILL)).says('refused the login');
  expect([own.heard, guest.heard]).toEqual([['tablelit/link/ab/x secret'], []]);
});

test('retained and plain messages sent together all arrive, in order', async () => {
  const { broker, dial } = await setUp();
  const reader = await online(dial('owner'), '#');
  const own = await online(broker.connect());
  const numbers = Array.from({ length: 500 }, (_, n) => n);
  for (const n of numbers) own.publish('a', String(n), { retain: n % 3 === 0 });
  await expect.poll(() => reader.heard).toEqual(numbers.map((n) => `a ${n}`));
});

test('expelling cuts one login, and publishes its will', async () => {
  const { broker, dial } = await setUp();
  const owner = await online(dial('owner'), '#');
  const guest = await online(dial('a', WILL));
  broker.expel('a');
  await guest.says('no longer connected');
  await owner.hears(`${WILL.topic} gone`);
  expect(owner.statuses).toHaveLength(2);
});

test("a client id replaces only the same login's connection", async () => {
  const { plainClient } = await setUp();
  const first = await plainClient('a', { clientId: 'same' });
  await plainClient('b', { clientId: 'same' });
  await first.publishAsync('tablelit/link/a', 'still here', { qos: 1 });
  expect(first.connected).toBe(true);
  await plainClient('a', { clientId: 'same' });
  await expect.poll(() => first.connected).toBe(false);
});

test('an oversized packet ends its connection', async () => {
  const { broker, plainClient } = await setUp();
  const own = await online(broker.connect(), '#');
  const client = await plainClient('owner');
  client.publish('a', Buffer.alloc(1e6));
  await own.hears('a 1000000');
  client.publish('a', Buffer.alloc(1.1e6));
  await expect.poll(() => client.connected).toBe(false);
  expect(own.heard).toHaveLength(1);
});

test("a prefix's retained messages have an allowance", async () => {
  const { broker, plainClient } = await setUp();
  const own = await online(broker.connect(), '#');
  const client = await plainClient('a');
  for (let n = 0; n < 10; n++) client.publish(`tablelit/link/a/${n}`, Buffer.alloc(1e6), { retain: true });
  await own.hears('tablelit/link/a/9 1000000');
  own.publish('z', 'last', { retain: true });
  await own.hears('z last');
  const late = observe(broker.connect(), '#');
  await late.hears('z last (retained)');
  expect(late.heard).toHaveLength(9);
});

test('a subscriber that stops reading is cut, and holds up nobody', async () => {
  const { broker, plainClient } = await setUp();
  const own = await online(broker.connect(), WILL.topic);
  const stuck = await plainClient('owner', { keepalive: 0, will: { ...WILL, payload: Buffer.from('gone') } });
  await stuck.subscribeAsync('flood');
  stuck.stream.unpipe().pause();
  let echoed = () => {};
  own.subscribe('flood', () => echoed());
  const payload = Buffer.alloc(200_000);
  for (let n = 0; n < 200; n++) {
    await new Promise<void>((resolve) => {
      echoed = resolve;
      own.publish('flood', payload);
    });
  }
  await own.hears(`${WILL.topic} gone`);
});

test('a full broker turns sockets away, but not its own process', async () => {
  const { broker } = await setUp();
  let dropped = 0;
  const sockets = Array.from({ length: MAX_CONNECTIONS + 1 }, () => connect(broker.port, '127.0.0.1').resume());
  for (const socket of sockets) socket.on('error', () => undefined).on('close', () => dropped++);
  await Promise.race(sockets.map((socket) => once(socket, 'close')));
  expect(dropped).toBe(1);
  await online(broker.connect());
});

// Only Linux answers on every loopback address.
test.runIf(process.platform === 'linux')('an address that has filled the broker makes room for another', async () => {
  const { broker, dial } = await setUp();
  const crowd = { host: '127.0.0.1', port: broker.port, localAddress: '127.0.0.2' };
  const sockets = Array.from({ length: MAX_CONNECTIONS + 1 }, () => connect(crowd).resume());
  for (const socket of sockets) socket.on('error', () => undefined);
  await Promise.race(sockets.map((socket) => once(socket, 'close')));
  const [bus, statuses] = [dial('a'), []];
  bus.watch(({ connected, message }) => statuses.push(connected || message));
  await online(bus);
  // A client that was turned away would say so, and get in once the crowd's time to log in is up.
  expect(statuses).toEqual([expect.stringMatching(/^Connecting/), true]);
});

test('a port in use rejects, and closing frees it', async () => {
  const { broker, dial } = await setUp();
  const again = () => startBroker({ host: '127.0.0.1', port: broker.port, admit: byName });
  await expect(again()).rejects.toMatchObject({ code: 'EADDRINUSE' });
  const [own, guest] = await Promise.all([online(broker.connect(WILL)), online(dial('a'))]);
  await broker.close();
  await Promise.all([own.says('is closed'), guest.says('no longer connected')]);
  await (await again()).close();
});
