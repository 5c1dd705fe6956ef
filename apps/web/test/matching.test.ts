import { must } from '@tablelit/testing/table-play';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { open } from '../../../packages/table/test/rig.ts';
import { addDays, periodOf } from '../src/molkky/days.ts';
import { say } from '../src/shell/say.ts';
import { dayOf } from '../src/shell/words.ts';
import { draftOf, enter, NO_TEAM, withTyped } from '../src/molkky/drafts.ts';
import { memberName, stayingTeams } from '../src/molkky/names.ts';
import { knownFrom, searchKnown } from '../src/people/known.ts';
import { matchAll } from '../src/people/matching.ts';
import { answersTo } from '../src/people/reseating.ts';
import { speak } from './speak.ts';

speak();

const [RED, BLUE] = ['#e60000', '#2828ff'];
const people = [
  { id: 'anna', name: 'Anna', color: RED },
  { id: 'kai', name: 'Kai', color: RED, aliases: ['merged'] },
  { id: 'kai2', name: 'KAI', color: BLUE },
  { id: 'oak', name: 'Oak', color: RED, team: true },
  { id: 'red', color: RED },
  { id: 'rene', name: 'René', color: RED },
];
const known = knownFrom({ people, withPhones: ['red'] });
const entries = (list) => list.map((one) => ({ team: false, ...(typeof one === 'string' ? { name: one } : one) }));
const sent = (list, how) => matchAll(entries(list), known, how).map(({ isOpen, person }) => (isOpen ? '?' : person));

describe('a form', () => {
  test.each([
    ['a known name, however it is spelt', ['an na', 'Zoe', ''], ['anna', undefined, undefined]],
    ['a name that two have', ['Kai'], ['?']],
    ['the namesake who is left', ['Kai', { person: 'kai' }], ['kai2', 'kai']],
    ['a name typed twice', ['Anna', 'Anna', 'Zoe', 'Zoe'], ['anna', null, null, null]],
    ['someone new with a known name', [{ name: 'Anna', person: null }, 'Anna'], [null, 'anna']],
    ["a team's name in a person's seat", ['Oak'], [undefined]],
    [
      'someone who has been merged or forgotten',
      [{ person: 'merged' }, { name: 'Zoe', person: 'gone' }],
      ['kai', undefined],
    ],
  ])('understands %s', (_, list, ids) => expect(sent(list)).toEqual(ids));

  test('for Ludo takes a name on several seats for one person, until it is told otherwise', () => {
    const ludo = (...list) => sent(list, { isOneEach: true });
    expect(ludo('Anna', 'Anna', { name: 'Anna', person: null })).toEqual(['anna', 'anna', null]);
    expect(ludo('Kai', 'Kai')).toEqual(['?', expect.anything()]);
    expect(ludo('Kai', { person: 'kai2' }, { person: 'kai' })).toEqual(['kai2', 'kai2', 'kai']);
    const [first, second] = ludo({ name: 'Anna', person: null }, 'Anna');
    expect([first, first === 'anna']).toEqual([second, false]);
  });

  test('offers those who played last, then those with a device, and tells namesakes apart', () => {
    const games = ['kai2', 'anna'].map((person) => ({ players: [{ seat: 0, person }] }));
    const offered = knownFrom({ people, games, withPhones: ['merged'] });
    expect(offered.map(({ label }) => label)).toEqual(['KAI (blue)', 'Kai (red)', 'Anna', 'René', 'Red', 'Oak']);
    expect(searchKnown(offered, 'rene')).toMatchObject([{ id: 'rene' }]);
  });
});

test('a name typed over a seat offers a merge only for someone who has no name', () => {
  const answers = (id, name) =>
    answersTo(name, { sitter: known.find((one) => one.id === id), known, seated: [], about: () => '' }).map(
      ({ text }) => say(text),
    );
  const others = ['Anna takes the seat', 'Someone new called Anna takes the seat'];
  expect(answers('red', 'Anna')).toEqual(["Red's phone is Anna's", 'A new name for Red', ...others]);
  expect(answers('rene', 'Anna')).toEqual(['A new name for René', ...others]);
});

test('two Annas in one team keep their own throws, through a rename, a late team and Play again', async () => {
  const table = open();
  const knownNow = async () => knownFrom({ people: await table.people.list() });
  const see = async (id) => must(await table.snapshot(id, [])).snapshot;
  const send = async (id, action, rest) =>
    must(await table.submit(id, { id: JSON.stringify(action), action, ...rest }, { name: 'host', seats: 'host' }));
  const start = async (teams, players) =>
    must(await table.create({ game: 'molkky', options: { teams, first: 0 }, players })).id;

  const entered = enter([withTyped({ ...NO_TEAM, name: 'Oak' }, 'Anna, Anna'), NO_TEAM], []);
  const id = await start(
    entered.map(({ team }) => team),
    entered.map(({ player }) => player),
  );
  for (const [turn, points] of [3, 1, 5].entries()) await send(id, { type: 'throw', seat: turn % 2, points });
  const { careers } = must(await table.leaderboard('molkky', { limit: 9 })).leaderboard;
  const points = Object.fromEntries(careers.map(({ name, label = name, counts }) => [label, counts.points]));
  expect(points).toEqual({ Oak: 8, 'Anna 1': 3, 'Anna 2': 5 });

  const [first, second] = (await see(id)).players[0].members.map(({ person }) => person);
  const [late] = enter([withTyped(NO_TEAM, 'Anna')], await knownNow(), { first: 2, taken: [first, second] });
  const join = { type: 'join', seat: 2, team: late.team };
  const asPhone = await table.submit(
    id,
    { id: 'phone', action: join, joining: [late.player] },
    { name: 'phone', seats: [0] },
  );
  expect(asPhone).toMatchObject({ kind: 'forbidden' });
  await send(id, join, { joining: [late.player] });
  expect([first, second]).not.toContain((await see(id)).players[2].members[0].person);

  must(await table.people.change(second, { name: 'Bea' }));
  const snapshot = await see(id);
  expect(memberName(snapshot, 0, 'Anna (2)')).toBe('Bea');
  const { tallies } = must(await table.history(id)).history;
  expect(tallies.flatMap(({ member }) => member ?? [])).toEqual(['Anna', 'Bea']);
  const teams = stayingTeams(snapshot.view, snapshot.players);
  expect(teams[0].players).toEqual(['Anna', 'Bea']);
  expect((await see(await start(teams, snapshot.players))).players[0]).toEqual(snapshot.players[0]);
  const [alone] = enter([draftOf(teams[0], snapshot.players[0])], await knownNow());
  expect(alone.player).toMatchObject({
    person: snapshot.players[0].person,
    members: [{ person: first }, { person: second }],
  });
});

test.each([
  ['Europe/Helsinki', '2026-03-29', '2026-03-28T22:00:00.000Z', '2026-03-29T21:00:00.000Z'],
  ['Europe/Helsinki', '2026-10-25', '2026-10-24T21:00:00.000Z', '2026-10-25T22:00:00.000Z'],
  // Its clocks skip midnight.
  ['America/Santiago', '2026-09-06', '2026-09-06T04:00:00.000Z', '2026-09-07T03:00:00.000Z'],
  ['Pacific/Kiritimati', '2026-12-31', '2026-12-30T10:00:00.000Z', '2026-12-31T10:00:00.000Z'],
])('a day in %s, %s, runs from one midnight to the next', (zone, day, since, until) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(periodOf(day)).toEqual({ since, until });
  expect([since, until].map((time) => dayOf(new Date(time)))).toEqual([day, addDays(day, 1)]);
});
