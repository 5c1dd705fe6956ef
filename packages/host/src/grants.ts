/** Whom keys are for: turning a grant into rights, taking people from keys, and what becomes of a key whose game or person goes. */
import {
  claimSeats,
  holderOfPeople,
  idsOf,
  type Grant,
  type IssuedKey,
  type SeatAccess,
  type Table,
} from '@tablelit/protocol';
import { log, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { accepted, refusal, RequestError } from './errors.ts';
import { ownGame } from './following.ts';
import type { Keys, Rights } from './keys.ts';

export async function rightsOf(table: Table, grant: Grant): Promise<Rights> {
  if (grant.role === 'gateway') return grant;
  if ('tournament' in grant && grant.tournament !== undefined) await accepted(table.tournaments.get(grant.tournament));
  if (grant.role === 'scorer') return grant;
  if (grant.role === 'spectator') {
    const { game, board, tournament } = grant;
    if (tournament !== undefined) return { role: 'spectator', tournament };
    if (game !== undefined) await accepted(table.snapshot(game, []));
    if (board !== undefined && !Object.hasOwn(await table.catalogue(), board))
      throw refusal('missing', 'host.no-such-board');
    return { role: 'spectator', ...(game !== undefined && { game }), ...(board !== undefined && { board }) };
  }
  if ('people' in grant) return { role: 'seat', ...(await accepted(holderOfPeople(table, grant.people))).holder };
  // A linked board refuses the seats that are not its own.
  if (grant.seats !== 'all') await accepted(table.snapshot(grant.game, grant.seats));
  const { holder, seats } = await accepted(claimSeats(table, grant.game, grant.seats));
  return { role: 'seat', game: grant.game, seats, ...holder };
}

/** Takes people from every key, or from the one with that id. A key that loses its last one is gone. */
export async function takePeople(table: Table, keys: Keys, given: readonly string[], only?: string): Promise<void> {
  const known = (await table.people.list()).map(idsOf);
  const taken = [...new Set([...given, ...known.filter((ids) => ids.some((id) => given.includes(id))).flat()])];
  const games = await table.list({ ids: keys.list().flatMap((key) => ('game' in key && key.game) || []) });

  function without(key: IssuedKey & SeatAccess): Rights | undefined {
    const game = games.find(({ id }) => id === key.game);
    const theirs = game?.players.filter(({ person }) => person && taken.includes(person)).map(({ seat }) => seat) ?? [];
    const seats = key.seats?.filter((seat) => !theirs.includes(seat));
    const people = key.people?.filter((id) => !taken.includes(id));
    const except = key.everySeat && [...new Set([...(key.except ?? []), ...taken])];
    if ((people ?? seats)?.length === 0) return undefined;
    const narrowed = { ...key, seats, people, except };
    return JSON.stringify(narrowed) === JSON.stringify(key) ? key : narrowed;
  }

  await keys.narrow((key) => (key.role === 'seat' && (only ?? key.id) === key.id ? without(key) : key));
}

/** A deleted game takes its keys with it, apart from those whose people sit in another, or that watch its sequel. */
async function dropKeysOf(table: Table, keys: Keys, game: string): Promise<void> {
  const isOf = (key: IssuedKey) => 'game' in key && key.game === game;
  const staying = new Map<string, (key: IssuedKey) => Rights>();
  for (const key of keys.list().filter(isOf)) {
    const own = await ownGame(table, key, await table.recent());
    if (own) staying.set(key.id, (same) => (same.role === 'spectator' ? { ...same, game: own.id } : same));
  }
  await keys.narrow((key) => (isOf(key) ? staying.get(key.id)?.(key) : key));
}

/** A key that was stored with seats alone becomes its people's. One whose game is over and off the board keeps to that game. */
async function bindStoredKeys(table: Table, keys: Keys): Promise<void> {
  const unbound = () =>
    keys
      .list()
      .filter((key) => key.role === 'seat')
      .filter(({ people }) => !people);
  if (unbound().length === 0) return;
  const unfinished = await table.list({ ids: unbound().map(({ game = '' }) => game), over: false });
  const inPlay = [...unfinished, ...(await table.recent()).filter(({ onBoard }) => onBoard)];
  for (const { id, game = '', seats = [] } of unbound()) {
    if (!inPlay.some((one) => one.id === game)) continue;
    // It may lose a seat meanwhile.
    const isAsBefore = () => unbound().some((key) => key.id === id && key.seats === seats);
    await rightsOf(table, { role: 'seat', game, seats })
      .then((rights) => (isAsBefore() ? keys.replace(id, rights) : undefined))
      .catch(unlessRefused);
  }
}

export async function keepKeysInStep(table: Table, keys: Keys): Promise<Stop> {
  const inTurn = pLimit(1);
  const bind = () => inTurn(() => bindStoredKeys(table, keys).catch(unlessRefused));
  await bind();
  // On a linked board, the host's games arrive later, and it may be the host's board that deletes one.
  return table.watchNews((news) => {
    if (news.type === 'games' && inTurn.pendingCount === 0) void bind();
    if (news.type === 'board' && news.gone) dropKeysOf(table, keys, news.gone).catch(unlessRefused);
    if (news.type === 'tournaments' && news.gone)
      keys
        .narrow((key) => ('tournament' in key && key.tournament === news.gone ? undefined : key))
        .catch(unlessRefused);
    if (news.type === 'people' && news.gone) takePeople(table, keys, news.gone).catch(unlessRefused);
  });
}

/** A revocation that the disk refused is tried again by itself, and a key that could not be bound works as it did. */
function unlessRefused(error: unknown): void {
  if (!(error instanceof RequestError)) log.error('The keys could not be brought up to date.', error);
}
