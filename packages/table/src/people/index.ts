/** Changing who people are, and who sits where. Every game, list and career that has them then shows it. */
import type { RecordedPlayer, Seat } from '@tablelit/core';
import {
  fail,
  idsOf,
  type Answer,
  type People,
  type Person,
  type PlayerChanges,
  type Sender,
} from '@tablelit/protocol';
import type { Context } from '../context.ts';
import { countAgain } from '../history/counting.ts';
import { selectGames } from '../history/queries.ts';
import type { OpenGame } from '../open-games.ts';
import { UNKNOWN_SEAT } from '../referee/failures.ts';
import { forbidPlayer } from '../referee/permissions.ts';
import { changed, checkBots, seatColor, seated } from '../referee/players.ts';
import { parse, personShape, playerChangesShape, runRequest } from '../requests.ts';
import { type StoredPerson } from './registry.ts';
import { asTheyAre, nextSitter, sidesOf } from './seating.ts';

export const NO_SUCH_PERSON = fail('missing', 'table.no-such-person');

function publicOf({ id, name, color, team, aliases }: StoredPerson): Person {
  return { id, ...(name && { name }), color, ...(team !== undefined && { team }), ...(aliases && { aliases }) };
}

/** Call it once the change is committed. */
function showChange({ openGames, people, announce }: Context, gone?: readonly string[]): void {
  for (const open of openGames.all()) {
    const players = asTheyAre(people, open.players);
    if (JSON.stringify(players) === JSON.stringify(open.players)) continue;
    open.players = players;
    open.watchers.send(undefined);
  }
  announce({ type: 'people', gone });
  announce({ type: 'games' });
  announce({ type: 'saves' });
}

export function createPeople(context: Context): People {
  const { store, people, settings, announce } = context;

  function change(id: string, rewrite: (person: StoredPerson) => StoredPerson): Answer<object> {
    const before = people.get(id);
    if (!before) return NO_SUCH_PERSON;
    people.transaction(() => {
      const after = rewrite(before);
      if (after.name !== before.name || after.id !== before.id) countAgain(store.db, idsOf(after));
    });
    showChange(context);
    return { ok: true };
  }

  function add(body: unknown): Answer<{ person: Person }> {
    const given = parse(personShape, 'person', body);
    if (!given.ok) return given;
    const { name, color = seatColor(settings(), people.all().length) } = given.value;
    const person = people.transaction(() => people.add({ name, color }));
    announce({ type: 'people' });
    return { ok: true, person: publicOf(person) };
  }

  function merge(id: string, intoId: string): Answer<object> {
    const [person, into] = [people.get(id), people.get(intoId)];
    if (!person || !into) return NO_SUCH_PERSON;
    if (person === into) return id === intoId ? fail('illegal', 'table.same-person') : { ok: true };
    if (person.team === !into.team && into.team !== undefined) return fail('illegal', 'table.team-and-person');
    return change(id, () => people.merge(person, into));
  }

  function forget(id: string): Answer<object> {
    const person = people.get(id);
    if (!person) return NO_SUCH_PERSON;
    if (selectGames(context, { people: [id], limit: 1 }).length > 0) return fail('illegal', 'table.has-games');
    people.transaction(() => {
      people.remove(person);
      // A backup that has them must not bring them back.
      for (const one of idsOf(person)) context.store.write(`deleted:${one}`, true);
    });
    showChange(context, idsOf(person));
    return { ok: true };
  }

  return {
    list: () => Promise.resolve().then(() => people.all().map(publicOf)),
    add: (body) => runRequest(() => add(body)),
    change: (id, body) =>
      runRequest(() => {
        const changes = parse(personShape, 'person', body);
        if (!changes.ok) return changes;
        const { name, color } = changes.value;
        return change(id, (person) =>
          people.change(person, { name: name ?? person.name, color: color ?? person.color }),
        );
      }),
    merge: (id, into) => runRequest(() => merge(id, into)),
    forget: (id) => runRequest(() => forget(id)),
  };
}

export function setPlayer(
  context: Context,
  open: OpenGame,
  seat: Seat,
  body: PlayerChanges,
  sender?: Sender,
): Answer<object> {
  const { store, people, settings, onCommit } = context;
  const parsed = parse(playerChangesShape, 'player', body);
  if (!parsed.ok) return parsed;
  const changes = parsed.value;
  const { game, record, state } = open.position;
  const all = seated(game, state, open.players);
  const before = all.find((player) => player.seat === seat);
  if (!before) return UNKNOWN_SEAT;
  const refusal = checkBots(game, [changes]) ?? (sender && forbidPlayer(open, before, changes, sender));
  if (refusal) return refusal;
  if (changes.person && !people.get(changes.person)) return NO_SUCH_PERSON;

  const sides = sidesOf(game, record.options, state);
  const color = changes.color ?? before.color ?? seatColor(settings(), seat);
  const others = all.filter((player) => player !== before);

  function reseated(before: RecordedPlayer): RecordedPlayer {
    const was = people.get(before.person);
    const sitter = nextSitter(people, before, { changes, sender, others, sides, color });
    if (sitter && changes.color) people.change(sitter, { color });
    if (was && people.get(was.id)?.name !== was.name) countAgain(store.db, idsOf(people.get(was.id) ?? was));
    // The name of someone who has left the seat goes with them.
    const name = sitter?.name ?? changes.name ?? (was?.name ? '' : before.name);
    return changed({ ...before, person: sitter?.id, ...{ aliases: undefined } }, { ...changes, name });
  }

  open.players = people.transaction(() => {
    const after = reseated(before);
    const players = asTheyAre(people, seated(game, state, [...others, after]));
    store.append(open.id, [], { players });
    return players;
  });
  open.watchers.send(undefined);
  showChange(context);
  onCommit(open, false);
  return { ok: true };
}
