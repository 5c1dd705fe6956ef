/** The games that a search of the history finds, as files. */
import { phrase, type Key } from '@tablelit/messages';
import type { PastGame, PastGames } from '@tablelit/protocol';
import { knownFrom, type Known } from '../people/known.ts';
import { downloadCsv, offer } from '../shell/download.ts';
import { Problem } from '../shell/problem.ts';
import { t } from '../shell/say.ts';
import { botName, playerName, spelt } from '../shell/words.ts';
import { call, callForFile } from '../table/api.ts';
import { titleOf } from '../table/modules.ts';
import type { Search } from './search.ts';

const HEADS: readonly Key[] = [
  'history.head.number',
  'history.head.game',
  'history.head.started',
  'history.head.seat',
  'history.head.name',
  'history.head.team',
  'history.head.bot',
  'history.head.place',
];

/** What the built-in games count. */
const COUNTS: Readonly<Partial<Record<string, Key>>> = {
  rolls: 'history.head.rolls',
  sixes: 'history.head.sixes',
  pips: 'history.head.pips',
  wastedRolls: 'history.head.wasted-rolls',
  kicks: 'history.head.kicks',
  kickedOut: 'history.head.kicked-out',
  income: 'history.head.income',
  wood: 'history.head.wood',
  brick: 'history.head.brick',
  sheep: 'history.head.sheep',
  wheat: 'history.head.wheat',
  ore: 'history.head.ore',
  blocked: 'history.head.blocked',
  stole: 'history.head.stole',
  robbed: 'history.head.robbed',
  discarded: 'history.head.discarded',
  throws: 'history.head.throws',
  points: 'history.head.points',
  misses: 'history.head.misses',
  fouls: 'history.head.fouls',
  busts: 'history.head.busts',
  finishes: 'history.head.finishes',
};

function headOf(count: string): string {
  const key = Object.hasOwn(COUNTS, count) && COUNTS[count];
  return key ? t(key) : spelt(count);
}

export async function exportJson(search: Search): Promise<void> {
  offer(await callForFile('GET /history/export', { query: search }), `${t('history.file')}.json`);
}

export async function exportCsv(search: Search): Promise<void> {
  const games: PastGame[] = [];
  for (let before: number | null | undefined; before !== null;) {
    const page: PastGames = await call('GET /history', { query: { ...search, limit: 500, before } });
    if (page.uncounted > 0 && games.length === 0) throw new Problem(phrase('history.counting'));
    // A spreadsheet would count another version of a game as a second game.
    games.push(...page.games.filter(({ origin }) => origin !== 'other-version'));
    before = page.next;
  }
  downloadCsv(t('history.file'), rowsOf(games.reverse(), knownFrom({ people: await call('GET /people', {}) })));
}

/** A row for each seat, and for each of a team's people. A game leaves the other games' columns empty. */
function rowsOf(games: readonly PastGame[], known: readonly Known[]): readonly (readonly (string | number)[])[] {
  // Each person has one name in every row, and no other has it, so that a spreadsheet can sum by it.
  const labels = new Map(known.flatMap(({ id, name, label }) => (name === undefined ? [] : [[id, label] as const])));
  const names = [...new Set(games.flatMap(({ tallies }) => tallies.flatMap(({ counts }) => Object.keys(counts))))];
  const rows = games.flatMap(({ game, startedAt, players, result, tallies }, index) =>
    players.flatMap(({ seat, person = '', bot = '' }) => {
      const rank = result && players.length > 1 ? result.ranking.findIndex((seats) => seats.includes(seat)) + 1 : '';
      const place = rank === 1 && result?.draw ? t('history.cell.draw') : rank;
      const own = tallies.filter((tally) => tally.seat === seat);
      const side = labels.get(person) ?? playerName(players, seat);
      return (own.length > 0 ? own : [{ seat, counts: {} }]).map(({ member, person: id = '', counts }) => {
        const who = member === undefined ? [side, ''] : [labels.get(id) ?? member, side];
        const counted = names.map((name) => counts[name] ?? '');
        return [index + 1, titleOf(game), startedAt, seat + 1, ...who, bot && botName(bot), place, ...counted];
      });
    }),
  );
  return [[...HEADS.map((key) => t(key)), ...names.map(headOf)], ...rows];
}
