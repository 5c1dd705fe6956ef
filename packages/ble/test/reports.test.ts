/** Frames and messages that were once refused or misread. Each entry names its source. */
import { readFileSync } from 'node:fs';
import { hex, json } from '@tablelit/testing/packets';
import { expect, test } from 'vitest';
import { decodeAdvertisement, readGatewayMessage } from '../src/index.ts';

const load = (file) => JSON.parse(readFileSync(new URL(`reports/${file}`, import.meta.url), 'utf8'));

test.for(load('advertisements.json'))('$name', (entry) => {
  expect(decodeAdvertisement(hex(entry.hex))).toMatchObject(entry.expect);
});

test.for(load('gateway-messages.json'))('$name', (entry) => {
  const body = entry.hex ? hex(entry.hex) : json(entry.json);
  expect(readGatewayMessage(body, { topic: entry.topic })).toMatchObject(entry.expect);
});
