import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { log } from '@tablelit/runtime';
import { makeCertificate, MOSQUITTO_PROGRAMS, startMosquitto } from '@tablelit/testing/mosquitto';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import mqtt from 'mqtt';
import { expect, onTestFinished, test, vi, type TestContext } from 'vitest';
import type { BrokerAddress, Will } from '../src/bus.ts';
import { connectBroker } from '../src/index.ts';
import { observe, online, WILL } from './broker-tools.ts';

async function setUp(context: TestContext, open = false) {
  for (const program of MOSQUITTO_PROGRAMS) needsProgram(context, program);
  const broker = await startMosquitto({ open });
  onTestFinished(() => broker.close());
  const dial = (changes: Partial<BrokerAddress> = {}, will?: Will) =>
    connectBroker({ urls: [broker.url], ca: broker.ca, ...(!open && broker.logins.host), ...changes }, will);
  return { broker, dial };
}

test.for(['mqtt', 'mqtts', 'ws', 'wss'] as const)('%s carries messages, and the will on closing', async (scheme, t) => {
  const { broker, dial } = await setUp(t);
  const bus = await online(dial({ urls: [broker.urls[scheme]] }, WILL), 'a/+');
  expect(bus.publish('a/b', Buffer.alloc(10_000))).toBe(true);
  await bus.hears('a/b 10000');
  await bus.close();
  expect(bus.publish('a/b', 'late')).toBe(false);
  await observe(dial(), '#').hears(`${WILL.topic} gone (retained)`);
});

test('a wrong password, or none, is explained and not shown', async (t) => {
  const { dial } = await setUp(t);
  for (const login of [{ password: 'hunter2' }, { username: undefined, password: undefined }]) {
    const bus = observe(dial(login));
    await bus.says('refused the login');
    expect(JSON.stringify(bus.statuses)).not.toContain('hunter2');
    expect(bus.publish('a', 'b')).toBe(false);
  }
});

test.for(['mqtts', 'wss'] as const)('%s with the wrong CA is explained', async (scheme, t) => {
  const { broker, dial } = await setUp(t);
  const ca = readFileSync(await makeCertificate(scratchFolder()), 'utf8');
  await observe(dial({ urls: [broker.urls[scheme]], ca })).says('certificate that is not trusted');
});

test("the guide's guest reaches only the link's topics", async (t) => {
  const { broker, dial } = await setUp(t);
  const host = await online(dial(), '#');
  const guest = await online(dial(broker.logins.guest), '#');
  for (const bus of [host, guest]) for (const topic of ['home/door', 'tablelit/link/a']) bus.publish(topic, 'x');
  await expect.poll(() => host.heard.length).toBe(3);
  await expect.poll(() => guest.heard).toEqual(['tablelit/link/a x', 'tablelit/link/a x']);
  expect(host.heard.sort()).toEqual(['home/door x', 'tablelit/link/a x', 'tablelit/link/a x']);
});

test('subscriptions outlast a restart, and nothing is queued meanwhile', async (t) => {
  const { broker, dial } = await setUp(t, true);
  const bus = await online(dial(), 'a');
  await broker.kill();
  await bus.says('does not answer');
  expect(bus.publish('a', 'lost')).toBe(false);
  bus.watch(({ connected }) => connected && bus.publish('a', 'back'));
  await broker.restart();
  await expect.poll(() => bus.heard).toEqual(['a back']);
});

test('later and ended subscriptions take effect, and a listener that throws hurts no other', async (t) => {
  const { dial } = await setUp(t, true);
  const warn = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const bus = await online(dial());
  const heard: string[] = [];
  const stop = bus.subscribe('a', () => expect.unreachable());
  bus.subscribe('a', ({ payload }) => heard.push(String(payload)));
  bus.publish('a', '1');
  await expect.poll(() => heard).toEqual(['1']);
  stop();
  bus.publish('a', '2');
  await expect.poll(() => heard).toEqual(['1', '2']);
  expect(warn).toHaveBeenCalledOnce();
});

test.for(['mqtt', 'wss'] as const)(
  'a stalled broker fills no queue over %s, nor holds up closing',
  async (scheme, t) => {
    const { broker, dial } = await setUp(t);
    const bus = await online(dial({ urls: [broker.urls[scheme]] }, WILL));
    const witness = await online(dial(), WILL.topic);
    broker.stall(true);
    const payload = Buffer.alloc(100_000);
    let taken = 0;
    for (let i = 0; i < 2000; i++) {
      if (bus.publish('a', payload)) taken += payload.length;
      await setImmediate();
    }
    // Of 200 MB, it takes only its own megabyte and what the kernel's buffers hold.
    expect(taken).toBeLessThan(30e6);
    await bus.close();
    broker.stall(false);
    await witness.hears(`${WILL.topic} gone`);
  },
);

test('a broker that falls silent is noticed', async (t) => {
  const { broker, dial } = await setUp(t, true);
  const bus = await online(dial());
  broker.stall(true);
  await bus.says('no longer connected');
});

test('an oversized message is skipped, and the connection stays', async (t) => {
  const { broker, dial } = await setUp(t, true);
  const bus = await online(dial(), 'a');
  const other = await mqtt.connectAsync(broker.url);
  onTestFinished(() => other.endAsync(true));
  other.publish('a', Buffer.alloc(3e6));
  other.publish('a', 'small');
  await expect.poll(() => bus.heard).toEqual(['a small']);
  expect(bus.publish('a', Buffer.alloc(3e6))).toBe(false);
  expect(bus.publish('a/#', 'x')).toBe(false);
  expect(bus.statuses).toHaveLength(2);
});
