import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ourGames } from '@tablelit/games';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { readConfig } from '../src/config.ts';

const TEXT = 'serial:\n  ledPin: 5\nsettings:\n  mute: true\n';

function read(content, name = 'board.yaml') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  const config = readConfig(file);
  const settings = config.settingsFor(ourGames, (attempt) => attempt());
  return { ...config, settings, serial: config.serialFor(ourGames, 'ludo')?.wiring };
}

test.each([
  ['plain', TEXT],
  ['JSON', '{\n\t"serial": {"ledPin": 5},\n\t"settings": {"mute": true}\n}'],
  ['a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['other case, spaces and quotes', 'Serial:\n  LED_pin: " 5"\n" settings ":\n  Mute: Yes\n'],
  ['a fence and a comment', `\`\`\`yaml\n// Ours\n${TEXT}\`\`\`\n`],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads %s', (_, content) => {
  expect(read(content)).toMatchObject({ serial: { ledPin: 5 }, settings: { mute: true } });
});

test.each(['', '# nothing yet\n', 'serial:\nsettings:\n'])('%j changes nothing', (content) => {
  expect(read(content).settings ?? {}).toEqual({});
});

test.each([
  [`${TEXT}  brightnes: 1\n`, /board\.yaml, line 5: settings\.brightnes: .*Did you mean "brightness"/],
  [`${TEXT}  brightness: 80\n`, /line 5: settings\.brightness: /],
  [`${TEXT}  mute: false\n`, /line 5: "mute" is already on line 4/],
  [`${TEXT}  Mute: false\n`, /line 5: .*"mute" and "Mute" are the same key/],
  [`${TEXT}notes: x\n`, /line 5: notes: .*keys here are serial, settings/],
  ['Settings:\n  pace: 1\n  Brightness: 0,6\n', /line 3: settings\.brightness: .*a point for decimals/],
  [`${TEXT}  houseRules:\n    ludo:\n      safeHom: true\n`, /line 7: .*Did you mean "safeHome"/],
  [`${TEXT}  houseRules:\n    ludo:\n      stacks: tall\n`, /line 7: .*must be one of: none, safe/],
  [`Our board\n${TEXT}`, /line 1: .*Start a title or a note with #/],
  ['mqtt:\n  originals: { lugo: den }\n', /line 2: .*Did you mean "ludo"/],
  ['mqtt:\n  password: !secret broker\n', /line 2: Tags are not supported/],
  ['mqtt:\n  password: 007\n', /line 2: mqtt\.password: .*in quotes/],
  [`${TEXT}  colors:\n    - #ff0000\n`, /line 6: settings\.colors\.0: .*in quotes/],
  ['serial:\n  buttons: [1, 2,\n    x]\n', /line 3: serial\.buttons\.2: /],
  ['serial:\n  ledPin: 6\n', /line 1: serial\.buttons: Pin 6 is both/],
  ['serial: *wiring\n', /board\.yaml, line 1: .*&wiring/],
])('names the place and the cause in %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test('words and house rules are read in any case, and a password as it is', () => {
  const { serial, settings, mqtt } = read(`serial: { colorOrder: rgb }
settings:
  House rules:
    Ludo: { SafeHome: on, ThirdSix: Send back }
    Catan: { Deck: { Knight: "3" } }
    Mölkky: { Match: BESTOF }
mqtt: { base: " Den ", password: " Yes ", originals: { Ludo: "False" } }`);
  expect(serial.colorOrder).toBe('RGB');
  expect(settings.houseRules).toEqual({
    ludo: { safeHome: true, thirdSix: 'sendBack' },
    catan: { deck: { knight: 3 } },
    molkky: { match: 'bestOf' },
  });
  expect(mqtt).toMatchObject({ base: 'Den', password: ' Yes ', originals: { ludo: false } });
});

test('a .json file may have comments, and its missing comma has a line', () => {
  const text = '{\n"mqtt": { "url": "mqtt://den" }, // ours\n"hosts": ["a.org"] /* one */\n}';
  expect(read(text, 'a.json')).toMatchObject({ mqtt: { url: 'mqtt://den' }, hosts: ['a.org'] });
  expect(() => read(text.replace('},', '}'), 'a.json')).toThrow(/a\.json, line 3: .*missing comma/);
});

const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join('\n');

test.each([
  ['larger than 1 MB', '#'.repeat(1_000_001)],
  ['nested more than 32 deep', '['.repeat(900_000)],
  ['aliases repeat a value more than 100 times', `a0: &a0 [x]\n${bomb}`],
  ['more than 100 aliases', `hosts: [&a a.org${', *a'.repeat(101)}]`],
  ['more than 100000 words and marks', ']'.repeat(900_000)],
  ['LED order is a list', `serial:\n  ledOrder: ${'0-999,'.repeat(217)}0`],
  ['not text in UTF-8', Buffer.from(TEXT, 'utf16le')],
])('refuses a file with "%s"', (message, content) => {
  expect(() => read(content)).toThrow(message);
});
