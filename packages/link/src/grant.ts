/** What the host does for a guest: no more than its invite's seats could do at the table. */
import type { Answer, Command, LinkSeats, NewGame, PlayerChanges, Table } from '@tablelit/protocol';
import { z } from 'zod';
import type { Wish } from './messages.ts';
import { fail, NOT_ON_BOARD, OTHER_BOARD, OTHERS_BOT } from './refusals.ts';
import type { Author, Seating } from './seating.ts';
import type { SharedBoards } from './shared-boards.ts';

export interface Guest {
  readonly id: string;
  readonly seats: LinkSeats;
  readonly seating: Seating;
}

const seating = z.array(z.object({ seat: z.number(), bot: z.string().optional() }));

/** A guest gives bots only its own seats, and those that bots had in the game before. The table refuses a malformed list. */
async function seatsOthersBots(
  table: Table,
  { seats }: Guest,
  { players }: NewGame,
  replaces: string | null,
): Promise<boolean> {
  const others =
    seating.safeParse(players).data?.filter(({ seat, bot }) => bot && seats !== 'all' && !seats.includes(seat)) ?? [];
  if (others.length === 0) return false;
  const before = replaces === null ? undefined : await table.snapshot(replaces, []);
  const known = before?.ok ? before.snapshot.players : [];
  return others.some(({ seat }) => !known.some((player) => player.seat === seat && player.bot));
}

export async function grant(table: Table, boards: SharedBoards, guest: Guest, wish: Wish): Promise<Answer<object>> {
  /** Judged straight away, so that what the guest did is not taken for the host's doing. */
  async function noteChange(id: string, author: Author): Promise<void> {
    const after = await table.snapshot(id, []);
    if (after.ok) await guest.seating.judge(after.snapshot, author);
  }

  const games = await boards.games();
  if (wish.type === 'create') {
    const newGame = wish.newGame as unknown as NewGame;
    if ((games.find(({ game }) => game === newGame.game)?.id ?? null) !== wish.replaces)
      return fail('stale', 'stale', 'A new game has just been started.');
    if (await seatsOthersBots(table, guest, newGame, wish.replaces)) return OTHERS_BOT;
    const started = await table.create({ ...newGame, onBoard: true });
    if (started.ok) await noteChange(started.id, 'guest, who started it');
    return started;
  }
  const game = games.find(({ id }) => id === wish.game);
  if (!game) return NOT_ON_BOARD;
  if (wish.type === 'history') return table.history(wish.game);
  if (wish.type === 'moment') return table.moment(wish.game, wish.step);

  const own = await guest.seating.judge(game);
  if (wish.type === 'hint') return own.includes(wish.seat) ? table.hint(wish.game, wish.seat) : OTHER_BOARD;
  if (wish.type === 'setPlayer') {
    if (!own.includes(wish.seat)) return OTHER_BOARD;
    const changed = await table.setPlayer(wish.game, wish.seat, wish.changes as PlayerChanges, {
      name: `link:${guest.id}`,
      seats: own,
    });
    await noteChange(wish.game, 'guest');
    return changed;
  }
  const { name, seats } = wish.sender;
  const sender = {
    name: `link:${guest.id}:${name}`,
    seats: own.filter((seat) => seats === 'host' || seats.includes(seat)),
  };
  const answer = await table.submit(wish.game, wish.command as Command, sender);
  const isOthers = !answer.ok && seats === 'host' && ['not-your-seat', 'no-seat'].includes(answer.code);
  return isOthers ? OTHER_BOARD : answer;
}
