import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catanPegs } from '@tablelit/controls';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readWiring, saveWiring } from '../src/wiring.ts';

const readyMade = (name) => readFileSync(new URL(`../../../apps/cli/wirings/${name}.yaml`, import.meta.url), 'utf8');
const SMALL = `game: catan
board: six-tile
matrix: { rows: [4, 5], columns: [6, 12] } # ours
buttons: [26]
strips:
  - { driver: spi, leds: 10 }
switches:
  0,0,N: r0c1
  endTurn: gpio26
lights:
  0,0,N: [2, 1, 0]
  0,0,N|1,-1,S: 3
`;

function written(text, name = 'board.yaml') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

test.each([
  ['six-tile', 34, 104],
  ['19-tile', 79, 254],
])('the ready-made %s file has every switch and LED', (name, switchCount, ledCount) => {
  const { island, switches, lights } = readWiring(written(readyMade(name)), { wanted: 'catan' });
  expect(Object.keys(switches)).toEqual(catanPegs.pegsOf(island.board).switches);
  expect(Object.keys(lights)).toEqual(catanPegs.litPlacesOf(island.board));
  expect([Object.keys(switches).length, Object.values(lights).flat().length]).toEqual([switchCount, ledCount]);
});

test.each([
  ['as it is', SMALL],
  ['in capitals', SMALL.toUpperCase()],
  ['from Notepad', Buffer.from(`\ufeff${SMALL.replaceAll('\n', '\r\n')}`, 'utf16le')],
  [
    'with other case, spaces and order',
    SMALL.replace('0,0,N: r0c1', '0, 0, n: R0 C1')
      .replace('endTurn: gpio26', 'End turn: GPIO 26')
      .replace('0,0,N|1,-1,S', '1,-1,S | 0,0,N'),
  ],
])('a file reads the same %s', (_, text) => {
  expect(readWiring(written(text), { wanted: 'catan' })).toMatchObject({
    switches: { '0,0,N': 'r0c1', endTurn: 'gpio26' },
    lights: { '0,0,N': [2, 1, 0], '0,0,N|1,-1,S': [3] },
  });
});

test.each([
  ['buttons: [26]', 'buttons: [5]', /line 4: buttons.0: .*GPIO 5/],
  ['buttons: [26]', 'buttons: [26, 10]', /line 4: buttons.1: .*GPIO 10/],
  ['buttons: [26]', 'buttons: [40]', /line 4: buttons.0/],
  ['buttons:', 'button:', /line 4: button: .*Did you mean "buttons"/],
  [': 3\n', ': 10\n', /line 12: .*There is no LED 10: the strips have 10/],
  [': 3\n', ': [1]\n', /line 12: .*LED 1 is already 0,0,N's/],
  [': 3\n', ': three\n', /line 12: .*an LED's number/],
  ['r0c1', 'r2c0', /line 8: .*"r2c0" is not a crossing/],
  ['gpio26', 'r0c1', /line 9: .*r0c1 is already 0,0,N's/],
  ['endTurn', '0,0,n', /line 9: .*listed twice/],
  ['0,0,N: r0c1', '9,9,N: r0c1', /line 8: .*no such place/],
  ['six-tile', 'huge', /line 2: board: must be six-tile/],
  ['six-tile', '{ tiles: [] }', /line 2: board.tiles: .*2 to 200 tiles/],
  ['game: catan', 'game: ludo', /line 1: game: This wiring is for "tablelit ludo"/],
])('%j as %j is refused by line', (right, wrong, reason) => {
  expect(() => readWiring(written(SMALL.replace(right, wrong)), { wanted: 'catan' })).toThrow(reason);
});

const OWN = `Game: Catan
Board:
  Tiles:
    - { Q: 0, R: 0, Resource: Wood, Number: "6" }
    - { q: 1, r: 0, resource: " DESERT" }
  Ports: [{ Kind: Ore, Corners: ["0, -1, s", "0,0,n"] }]
  Robber: 0, 0
`;

test('a layout is read in any case, and its faults have their lines', () => {
  expect(readWiring(written(OWN), { wanted: 'catan' }).island.board).toEqual({
    tiles: [
      { q: 0, r: 0, resource: 'wood', number: 6 },
      { q: 1, r: 0, resource: 'desert', number: null },
    ],
    ports: [{ kind: 'ore', corners: ['0,-1,S', '0,0,N'] }],
    robber: '0,0',
  });
  expect(() => readWiring(written(OWN.replace('"6"', '7')), { wanted: 'catan' })).toThrow(/line 4: .*other than 7/);
  expect(() => readWiring(written(OWN.replace('DESERT', 'sand')), { wanted: 'catan' })).toThrow(/line 5: .*"wood"/);
});

test('saving finds tables in capitals, and leaves JSON as JSON', () => {
  const learned = { switches: { '1,0': 'r1c1' }, lights: { turn: [9] } };
  const [loud, json] = [written(SMALL.toUpperCase()), written(JSON.stringify(parse(SMALL)), 'board.json')];
  for (const file of [loud, json]) saveWiring(file, learned);
  expect(readWiring(loud, { wanted: 'catan' })).toMatchObject(learned);
  expect(JSON.parse(readFileSync(json, 'utf8'))).toEqual({ ...parse(SMALL), ...learned });
});

test('saving replaces the two tables, and keeps the comments and the old file', () => {
  const file = written(SMALL);
  const learned = { switches: { '1,0': 'r1c1' }, lights: { turn: [9], '1,0': [4, 5] } };
  saveWiring(file, learned);
  const { switches, lights } = readWiring(file, { wanted: 'catan' });
  expect({ switches, lights }).toEqual(learned);
  expect(readFileSync(file, 'utf8')).toMatch(/# ours\n[^]*\n {2}1,0: \[4, 5\]\n$/);
  expect(readFileSync(`${file}.bak`, 'utf8')).toBe(SMALL);
});
