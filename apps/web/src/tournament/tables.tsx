/** The pools' tables, the bracket and the final ranking. */
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Table } from '../shell/table.tsx';
import { listOf, ordinal } from '../shell/words.ts';
import { MatchCard, ViewerContext, type TournamentProps } from './match.tsx';
import { hasGames, hasPoints, nameOf, placesOf, poolName, TIE_BREAKS } from './words.ts';

export function Pools({ tournament }: TournamentProps): JSX.Element {
  const { own } = useContext(ViewerContext);
  const { pools, advance, withdrawn } = tournament;
  const hasDraws = pools.some((table) => table.some(({ drawn }) => drawn > 0));
  const columns = (
    [
      ['played', 'P', 'Played', true],
      ['won', 'W', 'Won', true],
      ['drawn', 'D', 'Drawn', hasDraws],
      ['games', 'G', 'Games', hasGames(tournament)],
      ['points', 'Pts', 'Points', hasPoints(tournament)],
    ] as const
  ).filter(([, , , isShown]) => isShown);
  return (
    <div class="pools">
      {pools.map((table, pool) => (
        <Table
          key={pool}
          class="card"
          label={poolName(tournament, pool)}
          heads={[poolName(tournament, pool), ...columns.map(([, short, long]) => <abbr title={long}>{short}</abbr>)]}
          rows={table.map((row, place) => [
            <div class={`entrant${row.entrant === own ? ' own' : ''}`}>
              <span class={place < advance ? 'badge lit' : 'badge'}>{place + 1}</span>
              <span>
                <bdi>{nameOf(tournament, row.entrant)}</bdi>
                {withdrawn.includes(row.entrant) && <small>Withdrawn</small>}
                {row.decidedBy && <small>{TIE_BREAKS[row.decidedBy]}</small>}
              </span>
            </div>,
            ...columns.map(([field]) => row[field]),
          ])}
        />
      ))}
    </div>
  );
}

/** Each round is a column, and each match stands between the two that lead to it. */
export function Bracket({ tournament }: TournamentProps): JSX.Element {
  const third = tournament.matches.find(({ stage }) => stage.kind === 'third');
  const cells = tournament.matches.flatMap((match) =>
    match.stage.kind === 'knockout' ? { match, ...match.stage } : [],
  );
  const most = Math.max(...cells.map(({ last }) => last));
  return (
    <div class="bracket" style={{ '--rounds': Math.log2(most) }} tabIndex={0} role="group" aria-label="The bracket">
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
      <h2>Final ranking</h2>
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
