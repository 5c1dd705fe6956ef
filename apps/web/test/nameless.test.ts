/** Someone with no name goes by their colour in each reader's language, so that word must never reach the table. */
import { playerText } from '@tablelit/protocol';
import { must } from '@tablelit/testing/table-play';
import { describe, expect, test } from 'vitest';
import { open } from '../../../packages/table/test/rig.ts';
import { enter, NO_TEAM } from '../src/molkky/drafts.ts';
import { knownFrom, likenessOf, searchKnown } from '../src/people/known.ts';
import { matchAll } from '../src/people/matching.ts';
import { answersTo, seating } from '../src/people/reseating.ts';
import { say } from '../src/shell/say.ts';
import { personName } from '../src/shell/words.ts';
import { speak } from './speak.ts';

const [RED, BLUE] = ['#e60000', '#2828ff'];
const options = { seats: [0, 3], first: 0 };

/** A game between two people who have phones and no names. */
async function setUp(language) {
  speak(language);
  const table = open();
  const start = async (players) => must(await table.create({ game: 'ludo', options, players })).id;
  const playersOf = async (id) => must(await table.snapshot(id, [])).snapshot.players;
  const id = await start([RED, BLUE].map((color, index) => ({ seat: options.seats[index], color, person: null })));
  const people = await table.people.list();
  const known = knownFrom({ people, withPhones: people.map((one) => one.id) });
  const [red, blue] = [RED, BLUE].map((color) => known.find((one) => one.color === color));
  return { table, id, start, playersOf, people, known, red, blue };
}

describe.each([
  ['en', 'Red'],
  ['fi', 'Punainen'],
  ['fr', 'Rouge'],
  ['de', 'Rot'],
])('in %s, where a seat is called %s', (language, word) => {
  test('they stay nameless when picked, reseated, saved, loaded, played again and merged', async () => {
    const { table, id, start, playersOf, people, known, red, blue } = await setUp(language);
    expect(searchKnown(known, word)).toEqual([red]);

    const matches = matchAll([{ person: red.id }, { person: blue.id }], known);
    const picked = await start(
      matches.map(({ name, person }, index) => ({ seat: options.seats[index], name, person })),
    );
    const { changes } = seating(red, { sitter: blue, known, seated: [], about: () => '' });
    must(await table.setPlayer(picked, 3, changes));
    const { save } = must(await table.archive.add('Evening', must(await table.record(id)).record));
    const loaded = must(await table.archive.load(save.id)).id;
    const again = await start(await playersOf(loaded));
    expect(await table.people.list()).toEqual(people);
    must(await table.people.merge(blue.id, red.id));

    for (const game of [id, picked, loaded, again]) {
      const players = await playersOf(game);
      expect(players.map(({ name, person }) => [name, person])).toEqual(options.seats.map(() => [undefined, red.id]));
    }
    expect(say(playerText(await playersOf(again), 0))).toBe(word);
    expect((await table.people.list()).map(personName)).toEqual([word]);
  });

  test("their side in Mölkky does not get their colour's name", async () => {
    const { known, red } = await setUp(language);
    const [side] = enter([{ ...NO_TEAM, person: red.id }], known);
    expect(side.player.person).toBe(red.id);
    expect(JSON.stringify([side.team, side.player])).not.toContain(word);
  });

  test('that word, when typed as a name, means someone else', async () => {
    const { known, red, blue } = await setUp(language);
    expect(matchAll([{ name: word }], known)).toMatchObject([{ known: undefined, bearers: [] }]);
    const answers = answersTo(word, { sitter: blue, known, seated: [], about: () => '' });
    expect(answers.filter(({ merge, changes }) => merge ?? changes.person)).toEqual([]);
    expect(likenessOf({ ...blue, name: word })).not.toBe(likenessOf(red));
  });
});
