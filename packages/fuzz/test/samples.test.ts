import { expect, test } from 'vitest';
import { fuzz } from '../src/index.ts';
import pig from './pig.js';

/** Pig with a part of its state that no view shows, and that a sample can therefore spoil. */
const hiding = {
  ...pig,
  view: ({ target, scores, stake, turn }) => ({ target, scores, stake, turn }),
  actions: (state) => (state.mute || state.wait === 0 ? [] : pig.actions(state)),
  result: (state) => (state.ended ? { ranking: [[0], [1]] } : pig.result(state)),
  apply(state, action) {
    if (state.jammed) return { ok: false, code: 'jammed', message: 'It is jammed.' };
    const outcome = pig.apply(state, action);
    return outcome.ok && state.wait ? { ...outcome, state: { ...outcome.state, wait: 0 } } : outcome;
  },
};
const invariants = { 'Nobody is in debt': ({ debt }) => !debt };
const run = (sample) => fuzz({ game: { ...hiding, sample }, invariants }, { seed: 1, games: 1, depth: 1 });
let calls = 0;

test('a sound sample passes', async () => {
  expect((await run((view) => view)).failure).toBeNull();
});

test.each([
  [/changes the view/, (view) => Object.assign(view, { stake: view.stake + 1 })],
  [/differs when the seed is the same/, (view) => ({ ...view, calls: calls++ })],
  [/not plain JSON, at state\.deck/, (view) => ({ ...view, deck: new Set() })],
  [/shows \{"stake":99\} in place of \{"stake":\d+\}/, (view) => ({ ...view, stake: 99 })],
  [/seat \d's view lists \[\] in place of \[\{/, (view, seat) => ({ ...view, mute: seat === view.turn })],
  [/whether the game is over/, (view) => ({ ...view, ended: true })],
  [/breaks "Nobody is in debt"/, (view) => ({ ...view, debt: 1 })],
  [/spectator's view lists .* but refuses it: It is jammed/, (view, seat) => ({ ...view, jammed: seat === undefined })],
  [/lists no action, once play goes on/, (view) => ({ ...view, wait: 1 })],
])('a faulty sample is caught: %s', async (message, sample) => {
  const { failure } = await run(sample);
  expect(failure).toMatchObject({ law: 'A sample fits its view', message: expect.stringMatching(message) });
});

test('a fault of the rules is not blamed on the sample', async () => {
  const subject = { game: { ...pig, sample: (view) => view }, invariants: { Low: ({ stake }) => stake < 2 } };
  expect((await fuzz(subject, { seed: 1, depth: 1 })).failure.law).toBe('Low');
});
