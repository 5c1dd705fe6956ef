/** The history of all games, and its exports. */
import type { PastGame, PastGames } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { knownFrom, type Known } from '../people/known.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { downloadCsv, offer } from '../shell/download.ts';
import { Select } from '../shell/fields.tsx';
import { Cluster, Icon } from '../shell/icon.tsx';
import { Page } from '../shell/page.tsx';
import { gameLink, useKept } from '../shell/route.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { namesOf, playerName, someNamesOf, spelt, when } from '../shell/words.ts';
import { call, callForFile } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { line } from '../table/line.ts';
import { kindOf, titleOf } from '../table/modules.ts';
import { figure } from './charts.tsx';
import { Caveats, SearchField, useAnswer } from './queries.tsx';

const PAGE = 20;

export function HistoryPage(): JSX.Element {
  const [search, setSearch] = useKept<Search>('search', { words: '', game: '' });
  // Where each page that was turned to starts.
  const [turned, setTurned] = useKept<readonly number[]>('turned', []);
  const { answer, problem } = useAnswer('GET /history', { query: { ...search, limit: PAGE, before: turned.at(-1) } });
  const { total = 0, next = null } = answer ?? {};
  const status = useRef<HTMLParagraphElement>(null);
  const once = useOnce();
  const kinds = Object.fromEntries(useTable().modules.map(({ id, title }) => [title, id]));

  // The last page goes with its last game.
  useEffect(() => {
    if (answer?.games.length === 0) setTurned(turned.slice(0, -1));
  }, [answer]);

  function narrow(changes: Partial<Search>): void {
    setSearch({ ...search, ...changes });
    setTurned([]);
  }

  function turn(pages: readonly number[]): void {
    setTurned(pages);
    status.current?.focus();
  }

  return (
    <Page title="History">
      <div class="statistics history stack">
        <div class="row headline">
          <h1>History</h1>
          <button aria-label="Download as CSV" disabled={total === 0} onClick={() => once(() => exportCsv(search))}>
            <Icon name="download" /> CSV
          </button>
          <button aria-label="Download as JSON" disabled={total === 0} onClick={() => once(() => exportJson(search))}>
            <Icon name="download" /> JSON
          </button>
        </div>
        <div class="card group" role="search">
          <SearchField label="Search by name" value={search.words} onChange={(words) => narrow({ words })} />
          <Select
            label="Game"
            value={search.game}
            choices={{ 'Every game': '', ...kinds }}
            onChange={(game) => narrow({ game })}
          />
        </div>
        <Caveats problem={problem} answer={answer} />
        <div class="card">
          <p ref={status} class="soft" role="status" tabIndex={-1}>
            {answer && summary(total, turned.length, search)}
          </p>
          <ul class="list">
            {answer?.games.map((game) => (
              <Entry key={game.id} game={game} onGone={() => status.current?.focus()} />
            ))}
          </ul>
        </div>
        <div class="row">
          {turned.length > 0 && <button onClick={() => turn(turned.slice(0, -1))}>Newer games</button>}
          {next !== null && (
            <button onClick={() => next !== turned.at(-1) && turn([...turned, next])}>Older games</button>
          )}
        </div>
      </div>
    </Page>
  );
}

function summary(total: number, page: number, { words, game }: Search): string {
  if (total === 0)
    return words || game ? 'No game fits this search.' : 'None yet. Every game is kept here, move by move.';
  const pages = total > PAGE ? `, page ${page + 1} of ${figure(Math.ceil(total / PAGE))}` : '';
  return `${figure(total)} ${total === 1 ? 'game' : 'games'}${pages}`;
}

function Entry({ game, onGone }: { readonly game: PastGame; readonly onGone: () => void }): JSX.Element {
  const { id, players, startedAt, over, result } = game;
  const isOnBoard = useTable().boards[game.game]?.gameId === id;
  const once = useOnce();
  const name = `${titleOf(game.game)} with ${someNamesOf(players)}, ${when(startedAt)}${game.origin === 'other-version' ? ' (other version)' : ''}`;

  async function remove(close: () => void): Promise<void> {
    await call('DELETE /games/:id', { id });
    close();
    onGone();
    toast('The game was deleted.');
  }

  return (
    <li>
      <Cluster players={players} />
      <a class="what" href={gameLink(id)}>
        {someNamesOf(players)}
        <small>
          {kindOf(game)} · {when(startedAt)}{' '}
          {result && players.length > 1 && (
            <span class="badge lit">
              {namesOf(players, result.ranking[0])} {result.draw ? 'drew' : 'won'}
            </span>
          )}
          {!over && <span class="badge">{game.damaged ? 'Damaged' : 'Unfinished'}</span>}
        </small>
      </a>
      <div class="row">
        <a class="button round" href={`${gameLink(id)}/statistics`} aria-label={`Statistics of ${name}`}>
          <Icon name="chart" />
        </a>
        <DialogButton title="Delete this game?" name={`Delete ${name}`} label={<Icon name="remove" />} class="round">
          {(close) => (
            <>
              <p>
                {name}, will be gone for good, from the statistics too.{' '}
                {!line.isLocal && 'Phones that have played only this game are shut out. '}Its people and its saves stay.
              </p>
              {isOnBoard && !over && <p class="problem">This game is still being played, and will leave the board.</p>}
              <div class="row">
                <button onClick={() => once(() => remove(close))}>Delete it</button>
                <button onClick={close}>Keep it</button>
              </div>
            </>
          )}
        </DialogButton>
      </div>
    </li>
  );
}

type Search = Readonly<Record<'words' | 'game', string>>;

const FILE_NAME = 'Tablelit history';
const HEADS = ['Number', 'Game', 'Started', 'Seat', 'Name', 'Team', 'Bot', 'Place'];

async function exportJson(search: Search): Promise<void> {
  offer(await callForFile('GET /history/export', { query: search }), `${FILE_NAME}.json`);
}

async function exportCsv(search: Search): Promise<void> {
  const games: PastGame[] = [];
  for (let before: number | null | undefined; before !== null;) {
    const page: PastGames = await call('GET /history', { query: { ...search, limit: 500, before } });
    if (page.uncounted > 0 && games.length === 0)
      throw new Error('Some games are still being counted. Try again in a moment.');
    // A spreadsheet would count another version of a game as a second game.
    games.push(...page.games.filter(({ origin }) => origin !== 'other-version'));
    before = page.next;
  }
  downloadCsv(FILE_NAME, rowsOf(games.reverse(), knownFrom({ people: await call('GET /people', {}) })));
}

/** A row for each seat, and for each of a team's people. A game leaves the other games' columns empty. */
function rowsOf(games: readonly PastGame[], known: readonly Known[]): readonly (readonly (string | number)[])[] {
  // Each person has one name in every row, and no other has it, so that a spreadsheet can sum by it.
  const labels = new Map(known.flatMap(({ id, name, label }) => (name === undefined ? [] : [[id, label] as const])));
  const names = [...new Set(games.flatMap(({ tallies }) => tallies.flatMap(({ counts }) => Object.keys(counts))))];
  const rows = games.flatMap(({ game, startedAt, players, result, tallies }, index) =>
    players.flatMap(({ seat, person = '', bot = '' }) => {
      const rank = result && players.length > 1 ? result.ranking.findIndex((seats) => seats.includes(seat)) + 1 : '';
      const place = rank === 1 && result?.draw ? 'draw' : rank;
      const own = tallies.filter((tally) => tally.seat === seat);
      const side = labels.get(person) ?? playerName(players, seat);
      return (own.length > 0 ? own : [{ seat, counts: {} }]).map(({ member, person: id = '', counts }) => {
        const who = member === undefined ? [side, ''] : [labels.get(id) ?? member, side];
        const counted = names.map((name) => counts[name] ?? '');
        return [index + 1, titleOf(game), startedAt, seat + 1, ...who, bot, place, ...counted];
      });
    }),
  );
  return [[...HEADS, ...names.map(spelt)], ...rows];
}
