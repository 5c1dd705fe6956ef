import { expect, test } from 'vitest';
import { inviteesIn, namesOfPeople } from '../src/phones/invitees.ts';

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
