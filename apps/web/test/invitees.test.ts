import { beforeEach, expect, test } from 'vitest';
import { boardWords, startWords } from '../src/link/words.ts';
import { inviteesIn, namesOfPeople } from '../src/phones/invitees.ts';
import { speak } from './speak.ts';

beforeEach(() => speak());

const [red, cyan, yellow] = ['#e60000', '#6af0ff', '#ffe600'];
const people = [
  { id: 'a', name: 'Anna', color: red, aliases: ['old'] },
  { id: 'b', name: 'Anna', color: cyan },
];
const anna = (person) => ({ name: 'Anna', person });
const seated = (players) => players.map((player, seat) => ({ seat, color: [red, cyan, yellow][seat], ...player }));

test.each([
  ['two people of one name', [anna('a'), anna('b')], ['Anna (red): 0', 'Anna (cyan): 1']],
  ['one person on two seats', [anna('a'), {}, anna('a')], ['Anna: 0,2', 'Cyan: 1']],
  ["a bot's own seat, and one that it took over", [{ bot: 'easy' }, { ...anna('b'), bot: 'easy' }], ['Anna: 1']],
  [
    'a team and its people',
    [{ name: 'Owls', person: 't', members: [anna('a'), anna('b')] }],
    ['Owls: 0', 'Anna (red): 0', 'Anna (cyan): 0'],
  ],
])('the rows for %s', (_, players, rows) => {
  expect(inviteesIn(seated(players), people).map(({ name, seats }) => `${name}: ${seats}`)).toEqual(rows);
});

test('a key for two who were merged names one person', () => {
  expect(namesOfPeople(people, ['old', 'a', 'gone'])).toEqual(['Anna (red)']);
});

test.each([
  [{ seats: 'all' }, 'A board with every seat'],
  [{ seats: 'all', except: ['b'] }, 'A board with every seat but those of Anna (cyan)'],
  [{ seats: 'all', except: ['gone'] }, "A board with every seat but those of some of the host's people"],
  [{ people: ['a', 'b'] }, 'A board for Anna (red) and Anna (cyan)'],
  [{ seats: [1] }, 'A board with seat 2'],
  [{ seats: [2, 0] }, 'A board with seats 1 and 3'],
  [{}, 'A board for nobody'],
])('an invite with %j is "%s"', (share, words) => {
  expect(boardWords({ seats: [], people: [], ...share }, people)).toBe(words);
});

test("a guest's form says whom its board will play, in the reader's language", () => {
  const words = () => startWords({ seats: [1, 2], people: ['a'] }, people);
  expect(words()).toContain('anyone new or unnamed in seats 2 and 3 as long as Anna (red) sits in no other. Everyone');
  speak('de');
  expect(words()).toContain('auf den Plätzen 2 und 3, solange Anna (rot) auf keinem anderen sitzt. Alle');
});
