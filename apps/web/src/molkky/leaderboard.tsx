import type { MolkkyStatistics, MolkkyTally, MolkkyTypes } from '@tablelit/core';
import type { History } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { Table } from '../shell/table.tsx';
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
      <Table
        heads={COLUMNS}
        rows={rows.map(([name, won, played, average]) => [name, won, played, average.toFixed(1)])}
      />
      <div class="row">
        <button aria-label={`Download as CSV: ${title}`} onClick={() => downloadCsv(title, [COLUMNS, ...rows])}>
          <Icon name="download" /> Download as CSV
        </button>
      </div>
    </section>
  );
}

/** By matches won, and then by the average throw. A name is the same in any letter case. */
function rank(showings: readonly Showing[]) {
  const keyOf = ({ name }: Showing) => name.toLocaleLowerCase();
  return [...new Set(showings.map(keyOf))]
    .map((key) => {
      const own = showings.filter((showing) => keyOf(showing) === key);
      const sum = (count: 'points' | 'throws' | 'wonMatch') => own.reduce((all, one) => all + Number(one[count]), 0);
      const average = sum('points') / Math.max(1, sum('throws'));
      return [own[0]?.name ?? key, sum('wonMatch'), own.length, Math.round(100 * average) / 100] as const;
    })
    .sort((a, b) => b[1] - a[1] || b[3] - a[3]);
}
