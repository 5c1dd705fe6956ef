import { modelWled, WLED_VERSIONS } from '@tablelit/testing/simulated-wled';
import { expect, test } from 'vitest';
import { encodeDdp, parseWledAddress } from '../src/ddp.ts';

const pattern = (leds: number, seed: number) =>
  Array.from({ length: leds }, (_, led) => Math.imul(seed * leds + led + 1, 0x9e3779) & 0xffffff);
const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

test('a packet has the header that WLED sends itself, but no number', () => {
  expect(encodeDdp([0x112233, 0xff0080]).map(hex)).toEqual(['41000b01000000000006112233ff0080']);
  expect(encodeDdp(pattern(961, 0)).map((packet) => hex(packet.subarray(0, 10)))).toEqual([
    '40000b010000000005a0',
    '40000b01000005a005a0',
    '41000b0100000b400003',
  ]);
});

test.for(WLED_VERSIONS)('WLED %s shows each picture whole and once, at any length', (version) => {
  for (const leds of [1, 115, 479, 480, 481, 960, 2000]) {
    const wled = modelWled({ leds, version, brightness: 255 });
    for (const packet of encodeDdp(pattern(leds, 0))) wled.receive(packet, 0);
    const before = wled.shows();
    for (let seed = 1; seed <= 20; seed++) {
      for (const packet of encodeDdp(pattern(leds, seed))) wled.receive(packet, seed);
      expect([wled.leds(seed), wled.shows()]).toEqual([pattern(leds, seed), before + seed]);
    }
  }
});

test.for([
  ['wled.local', 'wled.local', 4048],
  [' WLED-Table ', 'wled-table', 4048],
  ['192.168.1.50:65535', '192.168.1.50', 65_535],
] as const)('%j is an address', ([text, host, port]) => {
  expect(parseWledAddress(text)).toEqual({ host, port });
});

test.for([
  '',
  ':4048',
  'wled:',
  'wled:0',
  'wled:65536',
  'http://wled.local',
  'wled.local/',
  'my wled',
  '192.168.150',
  '192.168.1.256',
  '192.168.001.050',
  '[::1]:4048',
  'a.'.repeat(127) + 'a',
])('%j is no address', (text) => {
  expect(parseWledAddress(text)).toBeUndefined();
});
