import { createRandom, games } from '@tablelit/core';
import { ourGames } from '@tablelit/games';
import { readEmbeddedLudoSave } from '@tablelit/originals';
import { highCard } from '@tablelit/testing/high-card';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { ownSaveReader } from '../src/save-file.ts';

const readOwnSave = ownSaveReader(ourGames);

const record = {
  format: 1,
  game: 'ludo',
  options: { seats: [0, 3], first: 0, preset: 'classic', rules: { safeHome: true } },
  actions: [{ type: 'roll', seat: 0, die: 6 }],
  meta: { players: [{ seat: 0, name: '12' }] },
};
const original = {
  General: { DeviceID: 7, currentPlayer: 0, dieValue: 3 },
  Players: [
    { id: 0, isActive: true, color: '#ff000000', Pieces: [5, 17, 14, 13] },
    { id: 3, isActive: true, Pieces: [68, 69, 70, 4] },
  ],
  Rules: { SafeHomeTile: true },
};
const edited = (save, from, to) => JSON.parse(JSON.stringify(save).replace(from, to));
const shouted = (save) => edited(save, /"[^"]*"/g, (text) => `" ${text.slice(1).toUpperCase()}`);

test('a save reads the same in capitals, with stray spaces, or with numbers in quotes', async () => {
  expect(await readOwnSave(shouted(record))).toEqual({ record });
  expect(await readOwnSave(edited(record, /(?<=[:[,])\d/g, '"$&"'))).toEqual({ record });
});

test.each(Object.values(games))('a $id game that the table wrote is left as it is', async (game) => {
  const [random, options, actions] = [createRandom(1), game.complete(game.example), []];
  for (let state = game.setup(options); actions.length < 300 && !game.result(state);) {
    actions.push(game.resolve(state, game.bots.random(game.view(state), game.actions(state), random), random));
    state = game.apply(state, actions.at(-1)).state;
  }
  const save = { format: 1, game: game.id, options, actions };
  expect(await readOwnSave(save)).toEqual({ record: save });
});

test.each([
  ['"meta"', '"metadata"', /"metadata".*Did you mean "meta"/],
  ['"name"', '"nmae"', /"meta.players.0.nmae".*Did you mean "name"/],
  ['"die":6', '"die":6,"Die":5', /"actions.0.Die".*the same key/],
  ['safeHome', 'saveHome', /"options.rules.saveHome".*Did you mean "safeHome"/],
])('a save with %s as %s is refused', async (right, wrong, reason) => {
  expect((await readOwnSave(edited(record, right, wrong))).refusal.message).toMatch(reason);
});

test('a save of over 40,000 actions goes to the table as it is', async () => {
  const long = { ...record, game: 'LUDO', actions: Array(40_001).fill(record.actions[0]) };
  expect((await readOwnSave(long)).record).toBe(long);
});

test('a newer save, and what is no save of ours, are left for others to judge', async () => {
  const newer = { ...record, format: 2, meta: undefined, metadata: {} };
  expect(await readOwnSave(edited(newer, '', ''))).toEqual({ record: newer });
  for (const other of [undefined, 4, [], { name: 'x' }, original]) expect(await readOwnSave(other)).toBeUndefined();
});

test("the original Ludo's save reads the same in capitals, and with a colour that has no white", () => {
  for (const save of [
    shouted(original),
    shouted({ command: 'loadGame', params: original }),
    edited(original, '0000"', '00"'),
  ]) {
    expect(readEmbeddedLudoSave(save).record).toMatchObject({
      options: { seats: [0, 3], first: 3, rules: { safeHome: true }, tokens: { 0: [0, -1, -1, 60] } },
      meta: { players: [{ seat: 0, color: expect.stringMatching(/^#ff0000$/i) }, { seat: 3 }] },
    });
  }
});

test.each([
  ['dieValue', 'diceValue', /"General.diceValue".*Did you mean "dieValue"/],
  ['Rules', 'Rule', /Did you mean "Rules"/],
  ['"id":3', '"id":3,"ID":4', /"Players.1.ID".*the same key/],
  ['{"SafeHomeTile":true}', 'true', /"Rules" must be an object/],
])("the original Ludo's save with %s as %s is refused", async (right, wrong, reason) => {
  expect(readEmbeddedLudoSave(edited(original, right, wrong)).refusal.message).toMatch(reason);
});

test("anyone's save is respelled from its module's schemas, and without them is read as it is typed", async () => {
  const cell = z.object({ color: z.enum(['red']) }).meta({ id: 'cell' });
  const action = z.union([
    z.object({ type: z.literal('drop'), at: z.int(), cell }),
    z.object({ type: z.literal('say'), at: z.string() }),
  ]);
  const schemas = { options: z.strictObject({ size: z.int() }), action };
  const actions = [
    { Type: 'DROP', at: '3', cell: { Color: 'RED' } },
    { type: 'say', at: '3' },
  ];
  const save = { format: 1, game: highCard.id, options: { Size: '4' }, actions };
  expect((await ownSaveReader([{ game: highCard, schemas }])(save)).record).toMatchObject({
    options: { size: 4 },
    actions: [
      { type: 'drop', at: 3, cell: { color: 'red' } },
      { type: 'say', at: '3' },
    ],
  });
  expect(await ownSaveReader([{ game: highCard }])(save)).toEqual({ record: save });
});
