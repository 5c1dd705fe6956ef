import { expect, test } from 'vitest';
import { makeCsv } from '../src/shell/download.ts';
import { setCatalogue } from '../src/shell/language.ts';
import { forTable } from '../src/statistics/search.ts';
import { speak } from './speak.ts';

test.each([
  ['en-GB', '"a;b,c",1234.5,-2'],
  ['fi-FI', '"a;b,c";1234,5;-2'],
  ['fr-FR', '"a;b,c";1234,5;-2'],
  ['de-DE', '"a;b,c";1234,5;-2'],
  ['de-CH', '"a;b,c";1234.5;-2'],
])('a CSV in %s has the separator and the decimal mark of its spreadsheets', (locale, row) => {
  setCatalogue(locale.slice(0, 2), {}, locale);
  expect(makeCsv([['a;b,c', 1234.5, -2]])).toBe(`\ufeff${row}\r\n`);
});

test.each(['EPÄTOSI', 'Vrai', 'wahr', 'März 3', 'août 14', 'juin 2', 'kesäkuu 5', '1,5'])('%j stays text', (name) => {
  expect(makeCsv([[name]])).toBe(`\ufeff"'${name}"\r\n`);
});

test.each([
  ['en', 'Red and Blue bot', 'Red and Blue bot'],
  ['fi', 'vihrea ja Sininen botti', 'vihrea|green and Sininen|blue botti|bot'],
  ['fi', 'ja', 'ja'],
  ['fi', 'Joukkue 2', 'Joukkue|team 2'],
  ['fr', 'Anna, Rose et Bot Bleu', 'Anna, Rose|pink and Bot Bleu|blue'],
  ['de', 'WEISS und Grün', 'WEISS|white and Grün|green'],
])('a search in %s for %j asks the table for %j', (language, typed, asked) => {
  speak(language);
  expect(forTable(typed)).toBe(asked);
});
