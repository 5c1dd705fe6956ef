/**
 * Random evenings at a table with phones, a TV and a linked board. The test keeps its own account of who sits where and whom
 * each key was given for. After every change, each key is tried on each seat, and each open page is looked at.
 */
import { createRandom } from '@tablelit/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { household } from './household.ts';
import { areAllIn, optionsFor, seatsOf, SECRET } from './seating-model.ts';

const EVENINGS = 30;

async function evening(changes, done) {
  const { home, away, received, settle, close } = await household();
  /** A person is `{ id, name, since }`, and a game `{ id, kind, seats: [{ who, members, bot }] }`. The latest game is first. */
  let [people, games, named] = [[], [], 0];
  const [keys, saves] = [[], []];
  let random;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const must = async (...request) => {
    const answer = await home.ask(...request);
    expect(answer.refused, JSON.stringify(request)).toBeUndefined();
    return answer;
  };

  const meet = (name) => (people.push({ name, since: named++ }), people.at(-1));
  const rename = (person, name) =>
    Object.assign(person, { name, since: name === person.name ? person.since : named++ });
  const bearers = (name) => people.filter((one) => one.name === name).sort((a, b) => a.since - b.since);
  const playing = () => games.filter(({ over }) => !over);

  /** Only the ids of people who are new are taken from the table. */
  async function learnIds(game) {
    const { players } = await must('GET /games/:id', { id: game.id });
    for (const [seat, { who, members }] of game.seats.entries()) {
      if (who) who.id ??= players[seat].person;
      for (const [index, member] of members.entries()) member.id ??= players[seat].members[index].person;
    }
  }

  async function begin(game, { id, refused }) {
    expect(refused).toBeUndefined();
    if (games.some((other) => other.id === id)) return;
    const copy = { ...game, id, over: false, seats: game.seats.map((seat) => ({ ...seat })) };
    games.unshift(copy);
    await learnIds(copy);
  }

  /** Known people are typed where that is enough, and else picked. */
  function lineUp(kind, side) {
    const free = people.filter(({ name }) => name).sort(() => random() - 0.5);
    const seats = Array.from({ length: 2 + Math.floor(random() * 2) }, (_, seat) => {
      const roll = random();
      if (roll < 0.1) return { members: [], bot: kind === 'ludo' && seat > 0 && roll < 0.05 ? 'easy' : undefined };
      if (roll < 0.3 && kind === 'molkky') return { members: free.splice(0, 2) };
      const isNew = side === home && (roll < 0.2 || free.length === 0);
      return { who: isNew ? meet(`Name ${named}`) : free.pop(), members: [] };
    });
    const isTyped = ({ name, id }) =>
      bearers(name)[0].id === id && (side === home || bearers(name).length === 1) && random() < 0.7;
    const given = (person) => ({ name: person.name, ...(!isTyped(person) && { person: person.id }) });
    const players = seats.map(({ who, members, bot }, seat) => ({
      seat,
      bot,
      ...(who && given(who)),
      members: members.map(given),
    }));
    return { seats, body: { game: kind, options: optionsFor(kind, seats), players } };
  }

  async function addPhone(side, grant, people, more = {}) {
    const replace = side === home && random() < 0.3;
    const { id, key, refused } = await side.ask('POST /keys', { body: { role: 'seat', ...grant, replace } });
    expect(refused).toBeUndefined();
    if (replace) for (const other of keys.filter((one) => one.side === home)) take(other, people);
    keys.push({ id, side, key, people, page: side.open(key), ...more });
  }

  function take(key, taken) {
    key.people = key.people.filter((person) => !taken.includes(person));
    key.except &&= [...key.except, ...taken];
  }

  function merge(person, into) {
    const swap = (one) => (one === person ? into : one);
    people = people.filter((one) => one !== person);
    into.name ??= person.name;
    for (const seat of [...games, ...saves].flatMap(({ seats }) => seats))
      Object.assign(seat, { who: swap(seat.who), members: seat.members.map(swap) });
    for (const key of keys) Object.assign(key, { people: key.people.map(swap), except: key.except?.map(swap) });
  }

  function takeUp(game) {
    if (games[0].over || areAllIn(games[0], game)) games = [game, ...games.filter((other) => other !== game)];
  }

  const seatOf = (game, seat, body) => ({ id: game.id, seat: String(seat), body });
  const send = (game, action) => must('POST /games/:id/commands', { id: game.id, body: { id: `${random()}`, action } });
  const anySide = () => (random() < 0.3 ? away : home);
  /** The guest is shown the table's latest game of a kind that it sits in. */
  const guestsGame = () => games.slice(0, 1).find((game) => seatsOf(invite, game).length > 0);

  const CHANGES = {
    async 'a new game'() {
      const [kind, side] = [pick(['ludo', 'molkky', ...SECRET]), anySide()];
      const { seats, body } = lineUp(kind, side);
      // A guest may seat no bot of its own choosing.
      await begin({ kind, seats }, await (seats.some(({ bot }) => bot) ? home : side).ask('POST /games', { body }));
    },
    async 'the end of a game'() {
      const game = pick(playing().filter(({ kind }) => kind !== 'catan'));
      if (!game) return;
      const { actions } = await must('GET /games/:id', { id: game.id, query: { seat: 0 } });
      const draws = [...game.seats.keys()].map((seat) => ({ type: 'draw', seat }));
      const ludo = [
        { type: 'roll', seat: 0, die: 2 },
        { type: 'move', seat: 0, token: 0 },
      ];
      const moves = {
        ludo,
        molkky: [{ type: 'throw', seat: 0, points: 10 }],
        'high-card': [...draws, { type: 'show', seat: 0 }],
      };
      if (game.isPlayed || actions.length === 0) return;
      for (const action of moves[game.kind]) await send(game, action);
      game.over = (await must('GET /games/:id', { id: game.id })).result !== null;
      game.isPlayed = true;
      if (game.kind !== 'molkky') takeUp(game);
    },
    async 'play again'() {
      const game = pick(games.filter(({ over }) => over));
      if (!game) return;
      const { players } = await must('GET /games/:id', { id: game.id });
      const body = { game: game.kind, options: optionsFor(game.kind, game.seats), players, after: game.id };
      const side = game === guestsGame() ? anySide() : home;
      await begin({ kind: game.kind, seats: game.seats }, await side.ask('POST /games', { body }));
    },
    async "a board's buttons"() {
      const last = (await home.table.recent()).find(({ game, onBoard }) => onBoard && game === 'ludo');
      const before = games.find(({ id }) => id === last?.id)?.seats ?? [];
      const seats = [0, 1, 2]
        .slice(0, 2 + Math.floor(random() * 2))
        .map((seat) => ({ who: before[seat]?.who, members: [] }));
      const body = { game: 'ludo', options: optionsFor('ludo', seats), onBoard: true, after: 'board' };
      await begin({ kind: 'ludo', seats }, await anySide().ask('POST /games', { body }));
    },
    async 'a save'() {
      const game = pick(playing().filter(({ seats, isPlayed }) => !isPlayed && seats.every(({ who }) => who)));
      if (!game) return;
      const { id } = await must('POST /saves', { body: { name: 'Kept', from: game.id } });
      saves.push({ id, kind: game.kind, seats: game.seats.map((seat) => ({ ...seat })) });
    },
    async 'a load'() {
      const save = pick(saves);
      if (save) await begin(save, await home.ask('POST /saves/:id/load', { id: save.id }));
    },
    async 'a late team'() {
      const game = pick(playing().filter(({ kind }) => kind === 'molkky'));
      if (!game) return;
      const name = pick([...people.flatMap((person) => person.name ?? []), `Name ${named}`]);
      await send(game, { type: 'join', seat: game.seats.length, team: { name } });
      takeUp(game);
      game.seats.push({ who: bearers(name)[0] ?? meet(name), members: [] });
      await learnIds(game);
    },
    async 'someone else in a seat'() {
      const game = pick(games.filter(({ kind }) => kind !== 'molkky').slice(0, random() < 0.7 ? 1 : undefined));
      if (!game) return;
      const seat = Math.floor(random() * game.seats.length);
      // Someone new may well have a name that is taken.
      const who = random() < 0.5 ? pick(people) : meet(pick(people).name ?? `Name ${named}`);
      await must(
        'PATCH /games/:id/players/:seat',
        seatOf(game, seat, who.id ? { person: who.id } : { person: null, name: who.name }),
      );
      game.seats[seat].who = who;
      await learnIds(game);
    },
    async 'a bot in a seat'() {
      const game = pick(playing().filter(({ kind }) => kind === 'ludo'));
      if (!game) return;
      await must('PATCH /games/:id/players/:seat', seatOf(game, 1, { bot: 'easy' }));
      game.seats[1].bot = 'easy';
    },
    async 'a rename by the host'() {
      const [person, name] = [pick(people), `Name ${named}`];
      await must('PATCH /people/:id', { id: person.id, body: { name } });
      rename(person, name);
    },
    async "a phone that takes someone else's name"() {
      const key = pick(keys.filter((one) => one !== invite && !one.except));
      const game =
        key && (key.side === away ? guestsGame() : pick(playing().filter((one) => seatsOf(key, one).length > 0)));
      const seat = game && !game.over && game.kind !== 'molkky' ? pick(visible(key, game)) : undefined;
      const name = pick(people).name;
      if (seat === undefined || !name || game.seats[seat].who.name === name) return;
      const { refused } = await key.side.ask('PATCH /games/:id/players/:seat', seatOf(game, seat, { name }), key.key);
      expect(refused).toBeUndefined();
      rename(game.seats[seat].who, name);
    },
    async 'a merge'() {
      const [person, into] = [pick(people), pick(people.filter(({ name }) => name))];
      if (person === into) return;
      await must('POST /people/:id/merge', { id: person.id, body: { into: into.id } });
      merge(person, into);
    },
    async 'a phone for people'() {
      const chosen = [...new Set([pick(people), pick(people)].slice(0, 1 + Math.floor(random() * 2)))];
      await addPhone(home, { people: chosen.map(({ id }) => id) }, chosen);
    },
    async 'a phone for seats'() {
      const game = pick(games.filter(({ kind, seats }) => kind !== 'molkky' || seats.every(({ who }) => who)));
      if (!game) return;
      const [isAll, one] = [random() < 0.4, Math.floor(random() * game.seats.length)];
      const taken = game.seats.filter(({ who, bot }, seat) => (isAll ? who || !bot : seat === one));
      for (const seat of taken) seat.who ??= meet(undefined);
      const grant = { game: game.id, seats: isAll ? 'all' : [one] };
      await addPhone(
        home,
        grant,
        taken.map(({ who }) => who),
        { except: isAll ? [] : undefined },
      );
      await learnIds(game);
    },
    async 'a phone at the linked board'() {
      const game = guestsGame();
      const seat = game && pick(seatsOf(invite, game).filter((one) => game.seats[one].who));
      if (seat !== undefined) await addPhone(away, { game: game.id, seats: [seat] }, [game.seats[seat].who]);
    },
    async 'one person revoked'() {
      const key = pick(keys.filter(({ side, people }) => side === home && people.length > 0));
      if (!key) return;
      const person = pick(key.people);
      await must('DELETE /keys/:id/people/:person', { id: key.id, person: person.id });
      take(key, [person]);
    },
    async 'a restart'() {
      const side = anySide();
      await side.stop();
      await side.start();
      await settle(3000);
    },
  };

  /** A phone at the linked board has no more than that board has. */
  const visible = (key, game) =>
    seatsOf(key, game).filter((seat) => key.side === home || seatsOf(invite, game).includes(seat));
  const allowed = () =>
    keys.flatMap((key) => games.flatMap((game) => visible(key, game).map((seat) => `${key.id} ${game.id} ${seat}`)));

  const everAllowed = new Set();

  async function check(allowedBefore) {
    const mayHaveSeen = [...allowedBefore, ...allowed()];
    for (const one of mayHaveSeen) everAllowed.add(one);
    for (const { page, snapshot } of received.splice(0)) {
      const key = keys.find((one) => one.page === page);
      const seats = [snapshot.seat ?? [], snapshot.actions.map(({ seat }) => seat)].flat();
      const hands = snapshot.game === 'catan' ? snapshot.view.players.filter(({ hand }) => hand) : [];
      for (const seat of [...seats, ...hands.map((player) => player.seat)])
        expect(mayHaveSeen).toContain(`${key?.id} ${snapshot.id} ${seat}`);
    }
    expect([tv.following, tv.snapshot?.id]).toEqual([games[0].id, games[0].id]);

    for (const key of keys) {
      for (const game of games.slice(0, 4)) {
        const seen = [];
        for (const seat of game.seats.keys()) {
          if (!(await key.side.ask('GET /games/:id', { id: game.id, query: { seat } }, key.key)).refused)
            seen.push(seat);
        }
        // A linked board may no longer be shown an older game, and then has only what it was sent before.
        if (key.side === home || game === games[0]) expect(seen).toEqual(visible(key, game));
        else for (const seat of seen) expect(everAllowed).toContain(`${invite.id} ${game.id} ${seat}`);
      }
      const own = games.findIndex((game) => visible(key, game).length > 0);
      if (own === 0) {
        const { following, snapshot } = key.page;
        const shown = visible(key, games[0]).filter((seat) => !games[0].seats[seat].bot);
        expect([following, snapshot.id]).toEqual([games[0].id, games[0].id]);
        expect(shown.length > 0 ? shown : [null]).toContain(snapshot.seat);
      }
      // Anyone else is in their own latest game, or watches a later one.
      if (own > 0 && key.side === home)
        expect(games.slice(0, own + 1).map(({ id }) => id)).toContain(key.page.following);
    }
  }

  random = createRandom(0);
  const first = ['Anna', 'Ben', 'Cy', 'Bob'].map((name) => ({ who: meet(name), members: [] }));
  const players = first.map(({ who }, seat) => ({ seat, name: who.name }));
  await begin(
    { kind: 'ludo', seats: first },
    await must('POST /games', { body: { game: 'ludo', options: optionsFor('ludo', first), players } }),
  );
  const tv = home.open((await must('POST /keys', { body: { role: 'spectator' } })).key);
  await away.ask('PUT /link', {
    body: { invite: (await must('POST /invites', { body: { people: [people[3].id] } })).invite },
  });
  const invite = { id: 'invite', side: away, key: 'host', people: [people[3]], page: away.open('host') };
  keys.push(invite);
  for (const person of people.slice(0, 2)) await addPhone(home, { people: [person.id] }, [person]);
  await settle(1000);

  const names = Object.keys(CHANGES);
  try {
    for (const [choice, seed] of changes) {
      const [name, before] = [names[choice % (names.length + 2)] ?? names[0], allowed()];
      const state = () => JSON.stringify([people, games, saves, keys.map((key) => key.people)]);
      const was = state();
      random = createRandom(seed);
      await CHANGES[name]();
      await settle();
      await check(before).catch((error) =>
        Promise.reject(Object.assign(error, { message: `After ${name}: ${error.message}` })),
      );
      done[name] = (done[name] ?? 0) + Number(name === 'a restart' || state() !== was);
    }
  } finally {
    await close();
  }
  return names;
}

test('through any evening, every screen is in its game, and no key reaches a hand that it was not given for', async () => {
  const done = {};
  let names = [];
  const changes = fc.array(fc.noBias(fc.tuple(fc.nat(999), fc.nat())), { minLength: 1, maxLength: 40, size: 'max' });
  await fc.assert(
    fc.asyncProperty(changes, async (some) => void (names = await evening(some, done))),
    { numRuns: EVENINGS },
  );
  expect(names.filter((name) => !done[name])).toEqual([]);
});
