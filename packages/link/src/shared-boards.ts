/** The games on the host's boards, as one guest may see them and act on them. */
import { fail, followBoard } from '@tablelit/protocol';
import type { Answer, Command, LinkSeats, NewGame, PlayerChanges, Snapshot, Table } from '@tablelit/protocol';
import { z } from 'zod';
import { shrink, type GuestRequest, type SharedBoard, type SharedGame } from './messages.ts';
import type { Author, Seating } from './seating.ts';

interface SharedBoards {
  /** The boards of these kinds whose edition differs from the guest's. */
  changedSince(editions: Readonly<Record<string, number>>, kinds: readonly string[]): Promise<readonly SharedBoard[]>;
  /** Resolves with a spectator's snapshot of the game on each board, once any change of game has been taken in. */
  games(): Promise<readonly Snapshot[]>;
  stop(): void;
}

interface Board {
  readonly kind: string;
  edition: number;
  latest?: Snapshot | undefined;
  shared?: SharedBoard;
}

interface Guest {
  readonly id: string;
  readonly seats: LinkSeats;
  readonly seating: Seating;
}

const OTHER_BOARD = fail('forbidden', 'link.other-board');

export function shareBoards(
  table: Table,
  kinds: readonly string[],
  seating: Seating,
  onChange: () => void,
): SharedBoards {
  const boards = kinds.map((kind): Board => ({ kind, edition: 1 }));

  /** A guest that was away when a game ended must still see how, so the last game stands in for none. */
  async function gameFor({ kind, latest }: Board): Promise<string | undefined> {
    const id = await table.onBoard(kind);
    if (id !== undefined) return id;
    const [shown] = latest ? await table.list({ ids: [latest.id] }) : [];
    return (shown ?? (await table.list({ game: kind, over: true, limit: 1 }))[0])?.id;
  }

  const watches = Promise.all(
    boards.map((board) =>
      followBoard({ ...table, onBoard: () => gameFor(board) }, board.kind, (state) => {
        if (state.id === null && !board.latest) return;
        board.latest = state.id === null ? undefined : state;
        board.edition += 1;
        onChange();
      }),
    ),
  );
  const settled = async () => Promise.all((await watches).map((watch) => watch.settled()));

  async function describe(latest: Snapshot, before: SharedGame | null | undefined): Promise<SharedGame | null> {
    const { id } = latest;
    const { startedAt = '' } =
      (before?.summary.id === id ? before.summary : (await table.list({ ids: [id] }))[0]) ?? {};
    const own = await seating.judge(latest);
    // Asked for together, so that no move can come between them.
    const answers = await Promise.all([[], ...own.map((seat) => [seat])].map((some) => table.snapshot(id, some)));
    const [spectator, ...snapshots] = answers.flatMap((answer) => (answer.ok ? answer.snapshot : []));
    if (!spectator) return null;
    const { game, revision, result, players } = spectator;
    const together =
      snapshots.filter(({ actions }) => actions.length > 0).length > 1 && (await table.snapshot(id, own));
    const { actions = snapshots.flatMap((one) => one.actions) } = together && together.ok ? together.snapshot : {};
    return {
      summary: { id, game, revision, over: result !== null, startedAt, players },
      mark: await table.commits.commitHash(id, revision),
      spectator,
      seats: snapshots.map((snapshot) => shrink(spectator, snapshot)),
      acting: [...new Set(actions.map(({ seat }) => seat))],
    };
  }

  return {
    async changedSince(editions, wanted) {
      await settled();
      const changed: SharedBoard[] = [];
      for (const board of boards) {
        const { kind, edition, latest, shared } = board;
        if (edition === editions[kind] || !wanted.includes(kind)) continue;
        if (board.shared?.edition !== edition)
          board.shared = { kind, edition, game: latest ? await describe(latest, shared?.game) : null };
        changed.push(board.shared);
      }
      return changed;
    },
    games: () => settled().then(() => boards.flatMap(({ latest }) => latest ?? [])),
    stop: () => void watches.then((all) => all.forEach((watch) => watch.stop())),
  };
}

const botSeats = z.array(z.object({ seat: z.number(), bot: z.string().optional() }));

/** A guest gives bots only its own seats, and those that bots had in the game before. The table refuses a malformed list. */
async function seatsOthersBots(
  table: Table,
  { seats }: Guest,
  { players }: NewGame,
  replaces: string | null,
): Promise<boolean> {
  const others =
    botSeats.safeParse(players).data?.filter(({ seat, bot }) => bot && seats !== 'all' && !seats.includes(seat)) ?? [];
  if (others.length === 0) return false;
  const before = replaces === null ? undefined : await table.snapshot(replaces, []);
  const known = before?.ok ? before.snapshot.players : [];
  return others.some(({ seat }) => !known.some((player) => player.seat === seat && player.bot));
}

/** Does no more for a guest than its invite's seats could do at the table. */
export async function serveRequest(
  table: Table,
  boards: SharedBoards,
  guest: Guest,
  request: GuestRequest,
): Promise<Answer<object>> {
  /** Judged straight away, so that what the guest did is not taken for the host's doing. */
  async function noteChange(id: string, author: Author): Promise<void> {
    const after = await table.snapshot(id, []);
    if (after.ok) await guest.seating.judge(after.snapshot, author);
  }

  const games = await boards.games();
  if (request.type === 'create') {
    const newGame = request.newGame as unknown as NewGame;
    if ((games.find(({ game }) => game === newGame.game)?.id ?? null) !== request.replaces)
      return fail('stale', 'link.stale');
    if (await seatsOthersBots(table, guest, newGame, request.replaces))
      return fail('forbidden', 'link.other-board.bot');
    const started = await table.create({ ...newGame, onBoard: true });
    if (started.ok) await noteChange(started.id, 'guest, who started it');
    return started;
  }
  const game = games.find(({ id }) => id === request.game);
  if (!game) return fail('illegal', 'link.not-on-board');
  if (request.type === 'history') return table.history(request.game);
  if (request.type === 'moment') return table.moment(request.game, request.step);

  const own = await guest.seating.judge(game);
  if (request.type === 'hint') return own.includes(request.seat) ? table.hint(request.game, request.seat) : OTHER_BOARD;
  if (request.type === 'setPlayer') {
    if (!own.includes(request.seat)) return OTHER_BOARD;
    const changed = await table.setPlayer(request.game, request.seat, request.changes as PlayerChanges, {
      name: `link:${guest.id}`,
      seats: own,
    });
    await noteChange(request.game, 'guest');
    return changed;
  }
  const { name, seats } = request.sender;
  const sender = {
    name: `link:${guest.id}:${name}`,
    seats: own.filter((seat) => seats === 'host' || seats.includes(seat)),
  };
  const answer = await table.submit(request.game, request.command as Command, sender);
  const isOthers = !answer.ok && seats === 'host' && ['not-your-seat', 'no-seat'].includes(answer.code);
  return isOthers ? OTHER_BOARD : answer;
}
