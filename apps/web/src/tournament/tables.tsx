/** The pools' tables, the bracket and the final ranking. */
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { locale } from '../shell/language.ts';
import { t } from '../shell/say.ts';
import { Table } from '../shell/table.tsx';
import { listOf, ordinal } from '../shell/words.ts';
import { MatchCard, ViewerContext, type TournamentProps } from './match.tsx';
import { hasGames, hasPoints, nameOf, placesOf, poolName, TIE_BREAKS } from './words.ts';

export function Pools({ tournament }: TournamentProps): JSX.Element {
  return (
    <div class="pools">
      {tournament.pools.map((_, pool) => (
        <Pool key={pool} tournament={tournament} pool={pool} />
      ))}
    </div>
  );
}

function Pool({ tournament, pool }: TournamentProps & { readonly pool: number }): JSX.Element {
  const { own } = useContext(ViewerContext);
  const { pools, entrants, advance, withdrawn } = tournament;
  const table = pools[pool] ?? [];
  const columns = (
    [
      ['played', 'tournament.short.played', 'tournament.head.played', true],
      ['won', 'tournament.short.won', 'tournament.head.won', true],
      ['drawn', 'tournament.short.drawn', 'tournament.head.drawn', table.some(({ drawn }) => drawn > 0)],
      ['games', 'tournament.short.games', 'tournament.head.games', hasGames(tournament)],
      ['points', 'tournament.short.points', 'tournament.head.points', hasPoints(tournament)],
    ] as const
  ).filter(([, , , isShown]) => isShown);
  return useMemo(
    () => (
      <Table
        class="card"
        label={poolName(tournament, pool)}
        heads={[
          poolName(tournament, pool),
          ...columns.map(([, short, long]) => <abbr title={t(long)}>{t(short)}</abbr>),
        ]}
        rows={table.map((row, place) => [
          <div class={`entrant${row.entrant === own ? ' own' : ''}`}>
            <span class={place < advance ? 'badge lit' : 'badge'}>{place + 1}</span>
            <span>
              <bdi>{nameOf(tournament, row.entrant)}</bdi>
              {withdrawn.includes(row.entrant) && <small>{t('tournament.withdrawn')}</small>}
              {row.decidedBy && <small>{t(TIE_BREAKS[row.decidedBy])}</small>}
            </span>
          </div>,
          ...columns.map(([field]) => row[field]),
        ])}
      />
    ),
    [table, entrants, withdrawn, own, columns.length, locale()],
  );
}

/** Each round is a column, and each match stands between the two that lead to it. A screen may have room for only so many `rounds`. */
export function Bracket({
  tournament,
  rounds = Infinity,
}: TournamentProps & { readonly rounds?: number }): JSX.Element {
  const third = tournament.matches.find(({ stage }) => stage.kind === 'third');
  const all = tournament.matches.flatMap((match) => (match.stage.kind === 'knockout' ? { match, ...match.stage } : []));
  const current = all.find(({ match }) => !match.result)?.last ?? 2;
  const most = Math.min(all[0]?.last ?? 2, Math.max(current, 2 ** rounds));
  const columns = Math.min(Math.log2(most), rounds);
  const cells = all.filter(({ last }) => last <= most && most / last < 2 ** columns);
  return (
    <div
      class="bracket"
      style={{ '--rounds': columns }}
      tabIndex={0}
      role="group"
      aria-label={t('tournament.bracket.label')}
    >
      {cells.map(({ match, last, number }) => {
        const rows = most / last;
        return (
          <div
            key={match.id}
            class="stack"
            style={{ gridArea: `${(number - 1) * rows + 1} / ${Math.log2(rows) + 1} / span ${rows}` }}
          >
            <MatchCard tournament={tournament} match={match} />
            {last === 2 && third && <MatchCard tournament={tournament} match={third} />}
          </div>
        );
      })}
    </div>
  );
}

export function Ranking({ tournament }: TournamentProps): JSX.Element | null {
  if (!tournament.over) return null;
  return (
    <section class="card stack">
      <h2>{t('tournament.ranking')}</h2>
      <ol class="ranking">
        {placesOf(tournament).map(([place, entrants]) => (
          <li key={place} class="entrant">
            <span class={place <= 3 ? 'badge lit' : 'badge'}>{ordinal(place)}</span>
            <span>{listOf(entrants.map((entrant) => nameOf(tournament, entrant)))}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
