import { catan, ludo, molkky, OptionError } from '@tablelit/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { initialsOf } from '../src/ludo/initials.ts';
import { whyNoMove } from '../src/ludo/prompt.ts';
import { showBadOption } from '../src/shell/fields.tsx';
import { say } from '../src/shell/say.ts';
import { botName } from '../src/shell/words.ts';
import { kindOf } from '../src/table/modules.ts';
import { speak } from './speak.ts';

test.each([
  [{ 0: [-1, -1, -1, -1] }, {}, 2, 'Red needs a six to come out.'],
  [{ 0: [-1, -1, 62, 63] }, {}, 1, 'Red needs a six to come out.'],
  [{ 0: [-1, -1, -1, 59] }, {}, 5, "Red's 5 would overshoot."],
  [{ 0: [-1, -1, 59, 61] }, {}, 4, ''],
  [{ 0: [-1, -1, 59, 63] }, {}, 4, "Red's way is blocked."],
  [{ 0: [-1, -1, -1, 59], 3: [30, 30, -1, -1] }, { stacks: 'block' }, 6, "Red's way out is blocked."],
])('a roll with no move says why: %j, %j, a %i', (tokens, rules, die, words) => {
  const start = ludo.setup({ seats: [0, 3], first: 0, tokens, rules });
  const { state, events } = ludo.apply(start, { type: 'roll', seat: 0, die });
  speak();
  expect(say(whyNoMove(events, ludo.view(state), () => 'Red') ?? '')).toBe(words);
});

test.each([
  ['en', ['Y', 'G', 'R', 'G']],
  ['de', ['Ge', 'Gr', 'R', 'G']],
])("tokens bear a name's or a colour's initial, and more where colours begin alike: %s", (language, initials) => {
  speak(language);
  const players = [
    { seat: 0, color: '#ffff00' },
    { seat: 1, color: '#00ff00' },
    { seat: 2, color: '#ff0000', bot: 'random' },
    { seat: 3, color: '#0000ff', name: 'greta' },
  ];
  expect(players.map(({ seat }) => initialsOf(players, seat))).toEqual(initials);
});

const teams = [{ name: 'Birch' }, { name: 'Oak' }];

test.each([
  [ludo, { seats: [0, 1], preset: 'classic' }, 'klassinen'],
  [ludo, { seats: [0, 1], preset: 'indian' }, 'intialainen'],
  [
    ludo,
    {
      seats: [0, 1, 2, 3],
      teams: [
        [0, 2],
        [1, 3],
      ],
    },
    'joukkueittain',
  ],
  [catan, { players: 2, board: 'six-tile', mode: 'tabletop' }, 'kuusi laattaa, oikeat kortit'],
  [molkky, { teams, rules: { target: 40, games: 3, rounds: 1 } }, '40 pisteeseen, 3 erää, 1 kierros'],
  [molkky, { teams: teams.slice(1), rules: { rounds: 12 } }, 'harjoitus, 12 kierrosta'],
])("a variant is in the reader's language, and in English as programs get it: %#", (game, options, finnish) => {
  const summary = { game: game.id, variant: game.variant(options) };
  speak();
  expect(kindOf(summary)).toBe([game.id, ...summary.variant].join(', '));
  speak('fi');
  expect(kindOf(summary)).toBe(`${game.id}, ${finnish}`);
});

test("someone's own variants and bots keep their names", () => {
  speak('fi');
  expect(kindOf({ game: 'pig', variant: ['classic'], origin: 'rematch' })).toBe('pig, classic · Uusinta');
  expect(['strong', 'greedy'].map(botName)).toEqual(['Vahva', 'Greedy']);
});

test.each([
  ['rules.target', 'Play to is too high.'],
  ['rules.target[1]', 'Play to: number 2 is too high.'],
  ['rules.other', 'The option "rules.other" is too high.'],
])("a refused option goes by its field's label, if it has a field: %s", (option, words) => {
  const field = {
    dataset: { option: 'target rules.target', label: 'Play to' },
    ...Object.fromEntries(['closest', 'querySelector', 'focus', 'scrollIntoView'].map((name) => [name, () => null])),
  };
  vi.stubGlobal('document', { querySelector: () => null, querySelectorAll: () => [field] });
  onTestFinished(() => void vi.unstubAllGlobals());
  speak();
  const { message, key, values } = new OptionError(option, 'is too high');
  const reason = { message, key, values };
  for (const refusal of [reason, { key: 'table.malformed.house-rules', values: { game: 'pig', reason } }])
    expect(say(showBadOption({ ...refusal, details: { option } }))).toBe(words);
});
