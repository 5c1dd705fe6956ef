import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { readBrokerPlan } from '../src/broker-plan.ts';
import { readConfig } from '../src/config.ts';
import { readPins } from '../src/pins.ts';

/** These letters have the same bytes in Windows-1252 as in Latin-1. */
function saved(name, text, encoding = 'latin1') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text, encoding);
  return file;
}

test('a pin table from Excel is read, whatever its title and notes hold', () => {
  const text = 'Übersicht\r\nPin;MAC;Notiz\r\n1;AC:23:3F:A2:47:EB;Mölkky neu\r\n';
  const pins = [{ pin: 1, mac: 'AC233FA247EB' }];
  expect(readPins(saved('pins.csv', text))).toEqual(pins);
  expect(readPins(saved('pins.csv', `\ufeff${text}`, 'utf16le'))).toEqual(pins);
  expect(() => readPins(saved('pins.csv', `${text}2;AC233FA247F5\u00a0;`))).toThrow(/Line 4: .* cannot be read/);
  expect(() => readPins(saved('pins.xlsx', 'PK\x03\x04\x14\0\x06\0'))).toThrow('as CSV UTF-8');
});

test.each([
  ['board.yaml', '# Mölkky table\nsettings:\n  mute: true # café\n'],
  ['board.json', '{ /* Mölkky */ "settings": { "mute": true } } // café'],
])('an unreadable letter in a comment of %s does no harm', (name, text) => {
  expect(readConfig(saved(name, text)).settingsFor([])).toEqual({ mute: true });
});

test.each([
  ['a password', '# é\nmqtt:\n  password: sésame', 3],
  ['a name', 'mqtt:\n  clients:\n    - { username: "Jörg", password: a }', 3],
  ['a topic', 'mqtt:\n  base: mölkky', 2],
  ['a long text', 'mqtt:\n  password: |\n    one\n    twö', 4],
  ['a key', 'settings:\n  müte: true', 2],
  ['an indent', 'settings:\n\u00a0\u00a0mute: true', 2],
])('%s with an unreadable letter is refused with its line', (_, text, line) => {
  expect(() => readConfig(saved('board.yaml', text))).toThrow(`line ${line}: A character here cannot be read`);
});

test('a password keeps its letters in UTF-8 and UTF-16', () => {
  for (const encoding of ['utf8', 'utf16le']) {
    expect(readConfig(saved('board.yaml', '\ufeffmqtt:\n  password: sésame', encoding)).mqtt.password).toBe('sésame');
  }
});

test('a certificate may have an unreadable note, but no unreadable content', () => {
  const pem = (content) => `Türk CA\n-----BEGIN CERTIFICATE-----\n${content}\n-----END CERTIFICATE-----\n`;
  const plan = (content) => readBrokerPlan({ port: 0, mqtt: 'mqtts://hub' }, { ca: saved('ca.crt', pem(content)) });
  expect(plan('MIIB').own.ca).toContain('MIIB');
  expect(() => plan('MI\u00a0IB')).toThrow('ca.crt, line 3');
});

test('replay passes over an unreadable note, and refuses an unreadable name', () => {
  const replay = (meta) => {
    const record = { format: 1, game: 'ludo', options: { seats: [0, 3], first: 0 }, actions: [] };
    const file = saved('game.json', `${JSON.stringify(record).slice(0, -1)},\n"meta": ${JSON.stringify(meta)}}`);
    return execFileSync(process.execPath, [CLI, 'replay', '--json', file], { encoding: 'utf8', stdio: 'pipe' });
  };
  expect(JSON.parse(replay({ note: 'café' })).ok).toBe(true);
  expect(() => replay({ players: [{ seat: 0, name: 'Jörg' }] })).toThrow('line 2: A character here cannot be read');
});
