import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { endpointOf } from '../src/broker/address.ts';
import { packetSieve } from '../src/broker/streams.ts';
import { matches } from '../src/bus.ts';
import { parseBrokerUrl } from '../src/index.ts';

test('credentials are taken out of a URL and decoded', () => {
  expect(parseBrokerUrl('mqtts://a%40b:p%2Fw%3A@hub:8884/')).toEqual({
    urls: ['mqtts://hub:8884'],
    username: 'a@b',
    password: 'p/w:',
  });
  expect(parseBrokerUrl('wss://hub/mqtt?x=1')).toStrictEqual({ urls: ['wss://hub/mqtt?x=1'] });
  expect(endpointOf('mqtts://[::1]')).toMatchObject({ host: '::1', port: 8883 });
  expect(endpointOf('ws://[::1]/a')).toMatchObject({ host: '[::1]', port: 80, path: '/a' });
});

test.each([
  'me:hunter2@hub',
  'http://me:hunter2@hub',
  'mqtt://me:hunter2@',
  'mqtt://me:hunter2%@hub',
  'mqtt://me:hunter2/x@hub',
  'ws://me:12/hunter2@hub',
  'mqtt://me:12#hunter2@hub',
])('%s is refused without its password', (text) => {
  expect.assertions(2);
  try {
    parseBrokerUrl(text);
  } catch (error) {
    expect(inspect(error)).toContain("broker's address");
    expect(inspect(error)).not.toContain('hunter2');
  }
});

test.each([
  ['a/#', 'a', true],
  ['a/+/c', 'a//c', true],
  ['a/+', 'a', false],
  ['a/+', 'a/b/c', false],
  ['#', '$SYS/x', false],
])('the filter %s on %s gives %s', (filter, topic, expected) => {
  expect(matches(filter, topic)).toBe(expected);
});

test('the sieve drops only oversized packets, however the stream is cut', () => {
  const ping = Buffer.from([0xc0, 0]);
  const fits = Buffer.concat([Buffer.from([0x30, 0x80, 1]), Buffer.alloc(128, 0xff)]);
  const over = Buffer.concat([Buffer.from([0x30, 0x81, 1]), Buffer.alloc(129, 0xff)]);
  const stream = Buffer.concat([ping, over, fits, over, ping]);
  for (let size = 1; size <= stream.length; size++) {
    let dropped = 0;
    const sieve = packetSieve(128, () => dropped++);
    const kept: Buffer[] = [];
    for (let at = 0; at < stream.length; at += size) kept.push(sieve(stream.subarray(at, at + size)));
    expect([Buffer.concat(kept).equals(Buffer.concat([ping, fits, ping])), dropped]).toEqual([true, 2]);
  }
});
