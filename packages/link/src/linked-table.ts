/** One table for a board's stations and pages, whether or not the board is a guest at the moment. */
import type { Seat } from '@tablelit/core';
import { fail, followBoard, type Answer, type LinkStatus, type NewGame, type Table } from '@tablelit/protocol';
import type { GuestLink } from './guest.ts';

interface LinkState extends Pick<Table, 'watchNews'> {
  readonly guest: () => GuestLink | undefined;
  readonly status: () => LinkStatus;
}

/** A guest's own games stay, and can be played on its pages. */
export function linkedTable(local: Table, { guest, status, watchNews }: LinkState): Table {
  const sideOf = (id: string) => (guest()?.games().includes(id) ? (guest() as GuestLink) : local);
  const boardOf = (kind: string) => (guest()?.follows(kind) ? (guest() as GuestLink) : local);
  /** Whether a guest that is there plays this seat of this game. */
  const isGuests = (game: string, seat: Seat) =>
    status().guests.some(
      ({ seats, online, withheld }) =>
        online && seats !== 'all' && seats.includes(seat) && !withheld?.[game]?.includes(seat),
    );

  /** A guest cannot do this with its host's games, since it has no record of them: a record holds every secret. */
  function ownGamesOnly<Value>(id: string, work: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
    return sideOf(id) === local ? work() : Promise.resolve(fail('forbidden', 'link.host-only'));
  }

  async function putOnBoard(id: string): Promise<Answer<object>> {
    const [summary] = guest() ? await local.list({ ids: [id] }) : [];
    return boardOf(summary?.game ?? '') === local ? local.putOnBoard(id) : fail('illegal', 'link.linked.following');
  }

  const table: Table = {
    ...local,
    create(request) {
      // The request comes unchecked from a page.
      const { game = '', onBoard } = Object(request) as Partial<NewGame>;
      return (onBoard === false ? local : boardOf(game)).create(request);
    },
    submit(id, command, sender) {
      const isOthers = sender.isBoard && 'action' in command && isGuests(id, command.action.seat);
      return isOthers ? Promise.resolve(fail('forbidden', 'link.other-board')) : sideOf(id).submit(id, command, sender);
    },
    watch: (id, seats, listener) => sideOf(id).watch(id, seats, listener),
    // A board changes sides when it joins or leaves.
    watchBoard: (kind, listener) => followBoard(table, kind, listener),
    onBoard: (kind) => boardOf(kind).onBoard(kind),
    list: async (selection) => [...((await guest()?.list()) ?? []), ...(await local.list(selection))],
    snapshot: (id, seats) => sideOf(id).snapshot(id, seats),
    history: (id) => sideOf(id).history(id),
    moment: (id, step) => sideOf(id).moment(id, step),
    hint: (id, seat) => sideOf(id).hint(id, seat),
    setPlayer: (id, ...changes) => sideOf(id).setPlayer(id, ...changes),
    record: (id) => ownGamesOnly(id, () => local.record(id)),
    preview: (id, change) => ownGamesOnly(id, () => local.preview(id, change)),
    rematch: (id, request) => ownGamesOnly(id, () => local.rematch(id, request)),
    playOn: (id, request) => ownGamesOnly(id, () => local.playOn(id, request)),
    putOnBoard: (id) => ownGamesOnly(id, () => putOnBoard(id)),
    watchNews(listener) {
      const stops = [local.watchNews(listener), watchNews(listener)];
      return () => stops.forEach((stop) => stop());
    },
  };
  return table;
}
