/** What the host does for a guest that asks. It is no more than the invite's seats could do at the table. */
import type { Seat } from '@tablelit/core';
import { fail, findPerson, isNobodys, isSeatOf, nameKey, peopleIn } from '@tablelit/protocol';
import type { Answer, Command, NewGame, Person, PlayerChanges, Snapshot, Table } from '@tablelit/protocol';
import { z } from 'zod';
import type { GuestRequest } from './messages.ts';
import { newcomersOf, seatsOfInvite, type Terms } from './seating.ts';
import type { SharedGames } from './shared-games.ts';

export interface Guest {
  readonly id: string;
  readonly table: Table;
  readonly games: SharedGames;
  readonly terms: () => Terms;
  /** Adds people to the invite. */
  readonly welcome: (people: readonly string[]) => void;
  /** Awaited before the guest starts a game. */
  readonly beforeStart: () => Promise<void>;
}

type Request<Type> = Extract<GuestRequest, { type: Type }>;

const OTHER_BOARD = fail('forbidden', 'link.other-board');
const NOT_SHOWN = fail('illegal', 'link.not-on-board');

/** The table refuses a list that is malformed. */
const askedPlayers = z
  .array(z.object({ seat: z.number(), bot: z.string().optional(), person: z.string().nullish() }))
  .catch([]);

/** A game may take names from its options, so they are looked for in the whole request. */
function namesIn(value: unknown): readonly string[] {
  if (typeof value === 'string') return [nameKey(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(namesIn) : [];
}

/** The people that a request added. Someone whom the host seated in the same moment is told apart by their name. */
async function addedBy(table: Table, request: object, before: readonly Person[], game: Snapshot): Promise<Person[]> {
  const [names, sitting] = [namesIn(request), game.players.flatMap(peopleIn)];
  return (await table.people.list()).filter(
    ({ id, name, aliases = [] }) =>
      sitting.includes(id) &&
      ![id, ...aliases].some((one) => findPerson(before, one)) &&
      (name === undefined || names.includes(nameKey(name))),
  );
}

/** A guest gives bots only its own seats, and those that bots had in the game before. */
function seatsOthersBots(terms: Terms, { players }: NewGame, before: Snapshot | undefined): boolean {
  const { everySeat, seats, people } = terms;
  if (everySeat || seats === 'all') return false;
  const bots = before?.players.filter(({ bot }) => bot).map(({ seat }) => seat) ?? [];
  const allowed = [...seats, ...bots, ...(before ? seatsOfInvite(terms, before) : [])];
  return askedPlayers
    .parse(players)
    .some(({ seat, bot, person }) => bot && !allowed.includes(seat) && !people.includes(person ?? ''));
}

async function create(guest: Guest, request: Request<'create'>): Promise<Answer<object>> {
  const { table, games, terms } = guest;
  const newGame = request.newGame as unknown as NewGame;
  const follows = newGame.after === 'board' ? undefined : newGame.after;
  const board = (await games.games()).find(({ snapshot, onBoard }) => onBoard && snapshot.game === newGame.game);
  if (follows !== undefined && !games.wasShown(follows)) return NOT_SHOWN;
  // The table sees to it that a game has one sequel.
  if (follows === undefined && (board?.snapshot.id ?? null) !== request.replaces) return fail('stale', 'link.stale');
  const earlier = follows === undefined ? undefined : await table.snapshot(follows, []);
  if (seatsOthersBots(terms(), newGame, earlier?.ok ? earlier.snapshot : board?.snapshot))
    return fail('forbidden', 'link.other-board.bot');

  await guest.beforeStart();
  const known = await table.people.list();
  const started = await table.create(follows === undefined ? { ...newGame, onBoard: true } : newGame);
  if (!started.ok) return started;
  games.noteStarted(started.id);
  const opened = await table.snapshot(started.id, []);
  if (!opened.ok) return started;
  const { snapshot } = opened;
  const isAskedFor = (id: string) =>
    askedPlayers
      .parse(newGame.players)
      .some(
        ({ seat, person }) => person === null && snapshot.players.some((one) => one.seat === seat && one.person === id),
      );
  const added = (await addedBy(table, newGame, known, snapshot)).filter(({ id, name }) => name ?? isAskedFor(id));
  const fresh = added.map(({ id }) => id);
  guest.welcome(newcomersOf(terms(), snapshot, fresh));
  return started;
}

async function setPlayer(guest: Guest, game: Snapshot, request: Request<'setPlayer'>): Promise<Answer<object>> {
  const { table, terms } = guest;
  const { seat, sender } = request;
  const seats = sendersSeats(terms(), game, sender.seats);
  const player = game.players.find((one) => one.seat === seat);
  if (!player || !seats.includes(seat)) return OTHER_BOARD;
  const changes = Object(request.changes) as PlayerChanges;
  const known = await table.people.list();
  const people = terms().people.flatMap((id) => findPerson(known, id)?.id ?? []);
  // A guest that could rename others could take their name, and be dealt their hand when the host next types it.
  const isRename = changes.person === undefined && changes.name !== undefined && changes.name !== player.name;
  if (isRename && player.person !== undefined && !people.includes(player.person))
    return fail('forbidden', 'link.host-only.person');

  const isHost = sender.seats === 'host';
  // With a bot and no person, the seat would no longer be the guest's to take back.
  const needsSitter =
    changes.person === undefined &&
    Boolean(changes.bot) &&
    isNobodys(player) &&
    !(terms().everySeat && game.hidesNothing);
  const from = { name: `link:${guest.id}`, seats, ...((isHost || needsSitter) && { people: isHost ? people : [] }) };
  // A key can be given for a free seat even once the game is over, when a seat can change nothing else.
  const isClaim = isHost && isNobodys(player) && JSON.stringify(changes) === '{"person":null}';
  const wanted = needsSitter ? { ...changes, person: null } : (request.changes as PlayerChanges);
  const changed = await table.setPlayer(game.id, seat, wanted, isClaim ? undefined : from);
  const after = changed.ok ? await table.snapshot(game.id, []) : changed;
  if (!after.ok) return changed;
  const added = await addedBy(table, [changes, player.name], known, after.snapshot);
  const sitters = after.snapshot.players.filter((one) => one.seat === seat);
  guest.welcome(added.map(({ id }) => id).filter((id) => sitters.some((one) => isSeatOf([id], one))));
  return changed;
}

/** A phone at the guest's table has only those of the guest's seats that its key has. */
function sendersSeats(terms: Terms, game: Snapshot, given: readonly Seat[] | 'host'): readonly Seat[] {
  return seatsOfInvite(terms, game).filter((seat) => given === 'host' || given.includes(seat));
}

async function hint({ table, terms }: Guest, game: Snapshot, seat: Seat): Promise<Answer<object>> {
  if (!seatsOfInvite(terms(), game).includes(seat)) return OTHER_BOARD;
  const answer = await table.hint(game.id, seat);
  // A hint takes a while, and someone else may have sat down meanwhile.
  const after = await table.snapshot(game.id, []);
  return after.ok && seatsOfInvite(terms(), after.snapshot).includes(seat) ? answer : OTHER_BOARD;
}

export async function serveRequest(guest: Guest, request: GuestRequest): Promise<Answer<object>> {
  if (request.type === 'create') return create(guest, request);
  const { table, games, terms } = guest;
  const game = (await games.games()).find(({ snapshot }) => snapshot.id === request.game)?.snapshot;
  if (!game) return NOT_SHOWN;
  if (request.type === 'history') return table.history(game.id);
  if (request.type === 'moment') return table.moment(game.id, request.step);
  if (request.type === 'hint') return hint(guest, game, request.seat);
  if (request.type === 'setPlayer') return setPlayer(guest, game, request);

  const { name, seats } = request.sender;
  const sender = { name: `link:${guest.id}:${name}`, seats: sendersSeats(terms(), game, seats) };
  const answer = await table.submit(game.id, request.command as Command, sender);
  const isOthers = !answer.ok && seats === 'host' && ['not-your-seat', 'no-seat'].includes(answer.code);
  return isOthers ? OTHER_BOARD : answer;
}
