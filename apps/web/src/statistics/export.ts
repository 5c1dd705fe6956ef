import { playerName, type PastGame, type PastGames } from '@tablelit/protocol';
import { titleOf } from '../games.tsx';
import { downloadCsv } from '../shell/csv.ts';
import { offer } from '../shell/download.ts';
import { spelt } from '../shell/words.ts';
import { call, callForFile } from '../table/api.ts';

export type Search = Readonly<Record<'words' | 'game', string>>;

const FILE_NAME = 'Tablelit history';
const HEADS = ['Number', 'Game', 'Started', 'Seat', 'Name', 'Team', 'Bot', 'Place'];

export async function exportJson(search: Search): Promise<void> {
  offer(await callForFile('GET /history/export', { query: search }), `${FILE_NAME}.json`);
}

export async function exportCsv(search: Search): Promise<void> {
  const games: PastGame[] = [];
  for (let before: number | null | undefined; before !== null;) {
    const page: PastGames = await call('GET /history', { query: { ...search, limit: 500, before } });
    if (page.uncounted > 0 && games.length === 0)
      throw new Error('Some games are still being counted. Try again in a moment.');
    games.push(...page.games);
    before = page.next;
  }
  downloadCsv(FILE_NAME, rowsOf(games.reverse()));
}

/** A row for each seat, and for each of a team's people. A game leaves the other games' columns empty. */
function rowsOf(games: readonly PastGame[]): readonly (readonly (string | number)[])[] {
  const names = [...new Set(games.flatMap(({ tallies }) => tallies.flatMap(({ counts }) => Object.keys(counts))))];
  const rows = games.flatMap(({ game, startedAt, players, result, tallies }, index) =>
    players.flatMap(({ seat, bot = '' }) => {
      const rank = result ? result.ranking.findIndex((seats) => seats.includes(seat)) + 1 : '';
      const place = rank === 1 && result?.draw ? 'draw' : rank;
      const own = tallies.filter((tally) => tally.seat === seat);
      return (own.length > 0 ? own : [{ seat, counts: {} }]).map(({ member, counts }) => {
        const who = member === undefined ? [playerName(players, seat), ''] : [member, playerName(players, seat)];
        return [
          index + 1,
          titleOf(game),
          startedAt,
          seat + 1,
          ...who,
          bot,
          place,
          ...names.map((name) => counts[name] ?? ''),
        ];
      });
    }),
  );
  return [[...HEADS, ...names.map(spelt)], ...rows];
}
