import { readFileSync } from 'node:fs';
import { games } from '@tablelit/core';
import { describe, expect, test } from 'vitest';
import { assertConforms, subjects } from '../src/index.ts';

/** Others reach everything too, but these do so early. */
const SEEDS = { ludo: 9, catan: 10, molkky: 1 };

describe.each(Object.keys(games))('%s', (id) => {
  const page = readFileSync(new URL(`../../../docs/reference/${id}-rules.md`, import.meta.url), 'utf8');

  test('conforms in a short run, which reaches every rule and every refusal on its page', async () => {
    const stop = new AbortController();
    const onProgress = ({ rules, refusals }) => rules.missed.length + refusals.missed.length === 0 && stop.abort();
    const limits = { games: 500, seed: SEEDS[id], depth: 0.002, signal: stop.signal, onProgress };
    const { rules, refusals, lookAlikes } = await assertConforms(subjects[id], limits);
    const bracketed = [...page.matchAll(/^- \*\*.*(?:\n {2}.*)*\(([^()]*)\)$/gm)];
    const codes = [...new Set(bracketed.flatMap(([, list]) => list.match(/[a-z-]+/g)))].sort();
    expect([rules.missed, refusals.reached]).toEqual([[], codes]);
    expect(subjects[id].refusals.toSorted()).toEqual(codes);
    expect(lookAlikes > 0, 'whether it has secrets').toBe(id === 'catan');
  });

  test('names its rules as its page does', () => {
    expect(Object.keys(subjects[id].rules).filter((name) => !page.includes(`- **${name}.**`))).toEqual([]);
  });
});

test('a game module is a subject as it is', async () => {
  const served = { title: 'Ludo', schemas: {}, controls: {}, messages: {}, screens: new URL('file:///screens.js') };
  const report = await assertConforms({ ...subjects.ludo, ...served }, { games: 1 });
  expect(report.games).toBe(1);
});
