import { expect, test } from 'vitest';
import { parsePinTable } from '../src/pin-table.ts';

const A = 'AC233F0000A1';
const B = 'AC233F0000B2';

test.for<[string, string]>([
  ['JSON', `{"${B}": 12, "${A}": 1}`],
  ['JSON with a mark, text for numbers and a last comma', `\uFEFF{\r\n"ac:23:3f:00:00:a1": "1",\r\n"${B}": 12.0,\r\n}`],
  ['JSON by pin', `{"1": "${A}", "12": "${B}"}`],
  ['JSON in a fence, with a comment', `\`\`\`json\n// Ours\n{"${A}": 1, "${B}": 12}\n\`\`\``],
  ['JSON with comments anywhere', `/* Ours */ {\n"${A}": 1, // spare \uFFFD\n"${B}": /* last */ 12\n}`],
  ['unreadable letters in a title, a heading and a note', `M\uFFFDlkky\nNum\uFFFDro;MAC;Note\n1;${A};\uFFFD\n12;${B};`],
  ['two number columns, of which one is headed "Pin"', `Beacon number,Pin,MAC\n7,1,${A}\n9,12,${B}`],
  ['CSV with no header', `1,${A}\n12,${B}`],
  ['the MAC first, and tabs', `MAC\tPin\r${A}\t1\r${B}\t12\r`],
  ['a title, empty rows and semicolons', `Our pins, 2024\n;;\n\nPIN;Mac address\n01;${A}\n\n12,0;${B}\n`],
  ['a number in the title', `Set;2\nPin;MAC\n1;${A}\n12;${B}`],
  ['quotes and spaces', ` "1" , "${A}" \n'12',\u00A0="${B}"`],
  ['extra columns', `row,note,mac,pin\n1,"old, but good",${A},1\n2,,${B},12`],
  ['extra columns and no header', `${A},100,1,front\n${B},85,12,back`],
  ['a header in Finnish', `keila;osoite\n1;${A}\n12;${B}`],
  ['a header twice', `pin,mac\n1,${A}\npin,mac\n1.2E+01,${B}`],
  ['dashes and dots', '1,ac-23-3f-00-00-a1\n12,ac23.3f00.00b2'],
  ['spaces and 0x', `Pin 1,AC 23 3F 00 00 A1\nPin 12,0x${B}`],
])('reads %s', ([, text]) => {
  expect(parsePinTable(text)).toEqual([
    { pin: 1, mac: A },
    { pin: 12, mac: B },
  ]);
});

test.for<[string, string, RegExp]>([
  ['a repeated pin', `1,${A}\n\n1,${B}`, /^Line 3: pin 1 is already on line 1/],
  ['a MAC repeated in another spelling', `1,${A}\r\n2,ac:23:3f:00:00:a1`, /^Line 2: the MAC \w+ is already on line 1/],
  ['a repeated key', `{\n"${A}": 1,\n"${A}": 2\n}`, /^Line 3: the MAC \w+ is already on line 2/],
  ['a MAC turned into a number', `1,1.2E+11\n2,${B}`, /^Line 1: "1.2E\+11" is not a MAC. A spreadsheet/],
  ['such a number of twelve digits', 'pin,mac\n1,1.23456789E11', /^Line 2: .* A spreadsheet/],
  ['a MAC that lost its zeros', '1,1122334455', /^Line 1: .* A spreadsheet/],
  ['a first row with nothing right', `13,AC233F0000A\n2,${B}`, /^Line 1: "AC233F0000A" is not a MAC/],
  ['pin 13', `13,${A}`, /^Line 1: "13" is not a pin/],
  ['pin 0', `{"${A}": 0}`, /^Line 1: "0" is not a pin/],
  ['half a pin', `1,${A}\n2.5,${B}`, /^Line 2: "2.5" is not a pin/],
  ['a missing MAC', `1,${A}\n2,`, /^Line 2: the MAC is missing/],
  ['MACs alone', `${A}\n${B}`, /^Line 1: the pin's number is missing/],
  ['two columns of pins', `1,5,${A}\n2,7,${B}`, /^Line 1: columns 1 and 2 could each be the pin/],
  [
    'two number columns, whatever their headings hint at',
    `Beacon number,Points,MAC\n1,7,${A}\n2,9,${B}`,
    /^Line 2: columns 1 \("Beacon number"\) and 2 \("Points"\) could each be the pin/,
  ],
  ['row numbers beside pins that are half filled in', `1,7,${A}\n2,,${B}\n3,,AC233F0000C3`, /columns 1 and 2/],
  ['two columns of MACs', `Pin,Old MAC,New tag\n1,${A},${B}`, /"Old MAC".*"New tag".* could each be the mac/],
  ['an unreadable MAC', `1,${A}\n2,\uFFFD${B}`, /^Line 2: .* cannot be read/],
  ['an unreadable pin in JSON', `{\n"${A}": "1\uFFFD"}`, /^Line 2: .* cannot be read/],
  ['a missing comma', `{\n"${A}": 1\n"${B}": 2}`, /^Line 3: expected/],
  ['nested JSON', `{"pins":\n${'{"a":'.repeat(190)}`, /^Line 2: expected/],
  ['an open quote', `1,${A}\n"2,${B}\n`, /^Line 2: a quote/],
  ['an open quote in a note', `1,${A},"old\n2,${B},new\n`, /^Line 1: a quote/],
  ['cut JSON', `{\n"${A}": 1,\n"${B}": 1`, /^Line 3: expected/],
  ['two JSON objects', `{"${A}": 1}\n{"${B}": 2}`, /^Line 2: there is more/],
  ['a JSON list', `["${A}"]`, /^Line 1: .* not a list/],
  ['too many lines', `1,${A}\n`.repeat(1001), /^Line 1001: .* at most 1000 lines/],
  ['too long a line', `1,${A}\n${','.repeat(1001)}`, /^Line 2: .* at most 1000 characters/],
  ['a header alone', 'pin,mac\n', /no pins/],
  ['an empty object', '{}', /no pins/],
  ['nothing', '', /no pins/],
])('refuses %s', ([, text, message]) => {
  expect(() => parsePinTable(text)).toThrow(message);
});
