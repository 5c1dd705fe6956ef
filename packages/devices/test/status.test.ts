import { formatText } from '@tablelit/core';
import { english, phrase } from '@tablelit/messages';
import { expect, test } from 'vitest';
import { ready, shortReason, statusOf } from '../src/index.ts';

test('a status of several sentences can be put into other words from its key and values alone', () => {
  const stuck = phrase('pi.stuck', { switches: ['r0c0', 'gpio4', phrase('pi.more-switches', { count: 3 })] });
  const scanning = statusOf('limited', [phrase('pi.scanning', { count: 12 }), stuck]);
  const { message, key, values } = statusOf('limited', [scanning, ready('pi.spi', { leds: 1, bus: 0 })]);
  expect(message).toMatch(/^Reading 12 switches\. Stuck.*: r0c0, gpio4 and 3 more\. .* Driving 1 LED on SPI bus 0\.$/);
  expect(formatText(english, { key, values })).toBe(message);
  const other = { ...english, 'pi.scanning': '{count}!', 'pi.stuck': '{switches}?', 'pi.spi': '{leds}.' };
  expect(formatText(other, { key, values })).toBe('12! r0c0, gpio4 and 3 more? 1.');
});

test.each([
  ['Error: Permission denied, cannot open /dev/x', 'Permission denied, cannot open /dev/x'],
  ['No native build was found.\n at x', 'No native build was found'],
  ['Could not locate the bindings file. Tried:\n → a\n → b', 'Could not locate the bindings file'],
])("a driver's error %j is shortened to fit in brackets", (message, reason) => {
  expect(shortReason(new Error(message))).toBe(reason);
});
