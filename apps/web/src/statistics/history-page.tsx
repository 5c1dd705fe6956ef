/** The history of all games. */
import { phrase } from '@tablelit/messages';
import type { PastGame } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DialogButton } from '../shell/dialog.tsx';
import { Select } from '../shell/fields.tsx';
import { Cluster, Icon } from '../shell/icon.tsx';
import { Page } from '../shell/page.tsx';
import { gameLink, useKept } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { namesOf, someNamesOf, when } from '../shell/words.ts';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { line } from '../table/line.ts';
import { kindOf, titleOf } from '../table/modules.ts';
import { exportCsv, exportJson } from './exports.ts';
import { Caveats, SearchField, useAnswer } from './queries.tsx';
import { forTable, type Search } from './search.ts';
import './statistics.css';

const PAGE = 20;

export function HistoryPage(): JSX.Element {
  const [search, setSearch] = useKept<Search>('search', { words: '', game: '' });
  // Where each page that was turned to starts.
  const [turned, setTurned] = useKept<readonly number[]>('turned', []);
  const query = { ...search, words: forTable(search.words) };
  const { answer, problem } = useAnswer('GET /history', { query: { ...query, limit: PAGE, before: turned.at(-1) } });
  const { total = 0, next = null } = answer ?? {};
  const status = useRef<HTMLParagraphElement>(null);
  const once = useOnce();
  const kinds = Object.fromEntries(useTable().modules.map(({ id }) => [titleOf(id), id]));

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
    <Page title={t('history.title')}>
      <div class="statistics history stack">
        <div class="row headline">
          <h1>{t('history.title')}</h1>
          <button
            aria-label={t('history.download.csv')}
            disabled={total === 0}
            onClick={() => once(() => exportCsv(query))}
          >
            <Icon name="download" /> {t('history.csv')}
          </button>
          <button
            aria-label={t('history.download.json')}
            disabled={total === 0}
            onClick={() => once(() => exportJson(query))}
          >
            <Icon name="download" /> {t('history.json')}
          </button>
        </div>
        <div class="card group" role="search">
          <SearchField label={t('history.search')} value={search.words} onChange={(words) => narrow({ words })} />
          <Select
            label={t('stats.kind')}
            value={search.game}
            choices={{ [t('history.every-game')]: '', ...kinds }}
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
          {turned.length > 0 && <button onClick={() => turn(turned.slice(0, -1))}>{t('history.newer')}</button>}
          {next !== null && (
            <button onClick={() => next !== turned.at(-1) && turn([...turned, next])}>{t('history.older')}</button>
          )}
        </div>
      </div>
    </Page>
  );
}

function summary(total: number, page: number, { words, game }: Search): string {
  if (total === 0) return words || game ? t('history.no-match') : t('history.empty');
  return total > PAGE
    ? t('history.count.paged', { total, page: page + 1, pages: Math.ceil(total / PAGE) })
    : t('history.count', { total });
}

function Entry({ game, onGone }: { readonly game: PastGame; readonly onGone: () => void }): JSX.Element {
  const { id, players, startedAt, over, result } = game;
  const isOnBoard = useTable().boards[game.game]?.gameId === id;
  const once = useOnce();
  const name = t('history.game', {
    game: titleOf(game.game),
    names: someNamesOf(players),
    when: when(startedAt),
    other: String(game.origin === 'other-version'),
  });
  const firsts = result?.ranking[0] ?? [];
  const names = namesOf(players, firsts);

  async function remove(close: () => void): Promise<void> {
    await call('DELETE /games/:id', { id });
    close();
    onGone();
    toast(phrase('history.deleted'));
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
              {result.draw ? t('history.drew', { names }) : t('history.won', { names, count: firsts.length })}
            </span>
          )}
          {!over && <span class="badge">{game.damaged ? t('history.damaged') : t('history.unfinished')}</span>}
        </small>
      </a>
      <div class="row">
        <a class="button round" href={`${gameLink(id)}/statistics`} aria-label={t('history.statistics', { name })}>
          <Icon name="chart" />
        </a>
        <DialogButton
          title={t('history.delete.title')}
          name={t('history.delete', { name })}
          label={<Icon name="remove" />}
          class="round"
        >
          {(close) => (
            <>
              <p>
                {t('history.delete.warning', { name })} {!line.isLocal && `${t('history.delete.phones')} `}
                {t('history.delete.stays')}
              </p>
              {isOnBoard && !over && <p class="problem">{t('history.delete.on-board')}</p>}
              <div class="row">
                <button onClick={() => once(() => remove(close))}>{t('history.delete.yes')}</button>
                <button onClick={close}>{t('history.delete.no')}</button>
              </div>
            </>
          )}
        </DialogButton>
      </div>
    </li>
  );
}
