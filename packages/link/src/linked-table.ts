/** One table for a board's stations and pages, whether or not the board is a guest at the moment. */
import type { Seat } from '@tablelit/core';
import { followBoard, type News, type Table } from '@tablelit/protocol';
import type { Stop } from '@tablelit/runtime';
import type { GuestLink } from './guest.ts';
import { fail, OTHER_BOARD } from './refusals.ts';

export interface Ties {
  readonly guest: () => GuestLink | undefined;
  /** Whether a guest that is there plays this seat of this game. */
  readonly isGuests: (game: string, seat: Seat) => boolean;
  readonly watchNews: (listener: (news: News) => void) => Stop;
}

const FOLLOWING = fail(
  'illegal',
  'linked',
  "This board follows its host's. Leave that link to play your own games on it.",
);

/** A guest's own games stay, and can be played on its pages. */
export function linkedTable(local: Table, { guest, isGuests, watchNews }: Ties): Table {
  const tableOf = (id: string) => (guest()?.games().includes(id) ? (guest() as GuestLink) : local);
  const table: Table = {
    ...local,
    watchBoard: (game, listener) => followBoard(table, game, listener),
    list: async (...wish) => [...((await guest()?.list()) ?? []), ...(await local.list(...wish))],
    rematch: (id, request) => tableOf(id).rematch(id, request),
    playOn: (id, request) => tableOf(id).playOn(id, request),
    create: (request) =>
      ((request as { onBoard?: unknown } | undefined)?.onBoard === false ? local : (guest() ?? local)).create(request),
    submit(id, command, sender) {
      const isOthers = sender.isBoard && 'action' in command && isGuests(id, command.action.seat);
      return isOthers ? Promise.resolve(OTHER_BOARD) : tableOf(id).submit(id, command, sender);
    },
    snapshot: (id, seats) => tableOf(id).snapshot(id, seats),
    watch: (id, seats, listener) => tableOf(id).watch(id, seats, listener),
    record: (id) => tableOf(id).record(id),
    history: (id) => tableOf(id).history(id),
    moment: (id, step) => tableOf(id).moment(id, step),
    hint: (id, seat) => tableOf(id).hint(id, seat),
    preview: (id, change) => tableOf(id).preview(id, change),
    setPlayer: (id, ...wish) => tableOf(id).setPlayer(id, ...wish),
    onBoard: (game) => (guest() ?? local).onBoard(game),
    putOnBoard: (id) => (guest() && tableOf(id) === local ? Promise.resolve(FOLLOWING) : tableOf(id).putOnBoard(id)),
    watchNews(listener) {
      const stops = [local.watchNews(listener), watchNews(listener)];
      return () => stops.forEach((stop) => stop());
    },
  };
  return table;
}
