import { networkInterfaces } from 'node:os';
import { expect, test, vi } from 'vitest';
import { lanAddresses } from '../src/lan.ts';

vi.mock('node:os');

test.each([
  ['a VPN', '192.168.1.20', '100.101.102.103'],
  ['a VPN, at the start of its range', '10.0.0.5', '100.64.0.1'],
  ['a VPN, at the end of its range', '172.20.10.2', '100.127.0.1'],
  ['a container bridge', '192.168.1.20', '172.17.0.1'],
  ['a container bridge, on a network of public addresses', '203.0.113.9', '172.17.0.1'],
  ['a cable to nowhere', '10.0.0.5', '169.254.3.4'],
])("the host's link prefers the local network to %s", (_, local, other) => {
  const card = (address) => [{ address, family: 'IPv4', internal: false }];
  vi.mocked(networkInterfaces).mockReturnValue({ first: card(other), second: card(local) });
  expect(lanAddresses()).toEqual([local, other]);
});
