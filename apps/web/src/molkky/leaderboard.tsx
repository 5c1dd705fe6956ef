import type { MolkkyStatistics, MolkkyTally, MolkkyTypes } from '@tablelit/core';
import type { History } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { attempt } from '../shell/toast.tsx';
import { call, useList } from '../table/api.ts';

type Showing = MolkkyTally & { readonly wonMatch: boolean };

const COLUMNS = ['Name', 'Won', 'Played', 'Average'];

/** Today's finished matches, by this device's clock. */
export function Leaderboard(): JSX.Element | null {
  const games = useList('games', { game: 'molkky', since: new Date(new Date().setHours(0, 0, 0, 0)).toISOString() });
  const [teams, setTeams] = useState<MolkkyStatistics['teams']>();
  useEffect(() => {
    if (!games) return;
    const today = games.filter(({ over }) => over);
    const histories = Promise.all(
      today.map(({ id }) => call('GET /games/:id/history', { id }) as Promise<History<MolkkyTypes>>),
    );
    attempt(histories.then((all) => setTeams(all.flatMap(({ statistics }) => statistics.teams))));
  }, [games]);

  if (!teams) return null;
  if (teams.length === 0) return <p class="soft">No match has finished today.</p>;
  const players = teams.flatMap((team) => team.players.map((player) => ({ ...player, wonMatch: team.wonMatch })));
  return (
    <>
      <Ranking title="Teams today" showings={teams} />
      {players.length > 0 && <Ranking title="Players today" showings={players} />}
    </>
  );
}

function Ranking({ title, showings }: { readonly title: string; readonly showings: readonly Showing[] }): JSX.Element {
  const rows = rank(showings);
  return (
    <section class="card stack sheet">
      <h2>{title}</h2>
      <table>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
        {rows.map(([name, won, played, average]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{won}</td>
            <td>{played}</td>
            <td>{average.toFixed(1)}</td>
          </tr>
        ))}
      </table>
      <div class="row">
        <button aria-label={`Download as CSV: ${title}`} onClick={() => downloadCsv(title, [COLUMNS, ...rows])}>
          <Icon name="download" /> Download as CSV
        </button>
      </div>
    </section>
  );
}

/** By matches won, and then by the average throw. A name is the same in any letter case. */
function rank(
  showings: readonly Showing[],
): readonly (readonly [name: string, won: number, played: number, average: number])[] {
  const keyOf = ({ name }: Showing) => name.toLocaleLowerCase();
  return [...new Set(showings.map(keyOf))]
    .map((key) => {
      const own = showings.filter((showing) => keyOf(showing) === key);
      const sum = (count: (showing: Showing) => number) => own.reduce((total, showing) => total + count(showing), 0);
      const average =
        sum(({ points }) => points) /
        Math.max(
          1,
          sum(({ throws }) => throws),
        );
      return [
        own[0]?.name ?? key,
        sum(({ wonMatch }) => Number(wonMatch)),
        own.length,
        Math.round(100 * average) / 100,
      ] as const;
    })
    .sort((a, b) => b[1] - a[1] || b[3] - a[3]);
}
