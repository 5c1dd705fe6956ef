/** The schedule and the results, on paper and as CSV. */
import type { Tournament } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { Table } from '../shell/table.tsx';
import type { TournamentProps } from './match.tsx';
import { Pools, Ranking } from './tables.tsx';
import { nameOf, placesOf, poolName, remarkOn, scoreOf, sideName, SIDES, TIE_BREAKS, titleOf } from './words.ts';

type Rows = readonly (readonly (string | number)[])[];

const STATES = { waiting: 'To come', ready: 'Called', playing: 'Being played', done: 'Finished' };

/** A score has a cell for each number, since a spreadsheet takes "2-1" for a date. */
function matchRows(tournament: Tournament): Rows {
  const rows = tournament.matches.map((match) => {
    const { court, state, result } = match;
    return [
      ...[
        titleOf(tournament, match),
        court ?? '',
        ...SIDES.map((side) => sideName(tournament, match, side)),
        STATES[state],
      ],
      nameOf(tournament, result?.winner ?? -1),
      ...(['games', 'points'] as const).flatMap((field) => SIDES.map((side) => result?.scores[side][field] ?? '')),
      remarkOn(match),
    ];
  });
  const heads = [
    'Match',
    'Court',
    'Team 1',
    'Team 2',
    'State',
    'Winner',
    'Games 1',
    'Games 2',
    'Points 1',
    'Points 2',
    'Note',
  ];
  return [heads, ...rows];
}

function teamRows(tournament: Tournament): Rows {
  const { entrants, pools, ranking, withdrawn } = tournament;
  const standings = pools.flatMap((table, pool) => table.map((row, place) => ({ ...row, pool, place })));
  const order = ranking?.flat() ?? (pools.length > 0 ? standings.map(({ entrant }) => entrant) : [...entrants.keys()]);
  const places = placesOf(tournament);
  const rows = order.map((entrant) => {
    const row = standings.find((one) => one.entrant === entrant);
    const inPool = row && [
      poolName(tournament, row.pool),
      row.place + 1,
      row.played,
      row.won,
      row.drawn,
      row.lost,
      row.games,
      row.points,
    ];
    return [
      places.find(([, sharing]) => sharing.includes(entrant))?.[0] ?? '',
      ...[nameOf(tournament, entrant), entrants[entrant]?.players.join(', ') ?? '', entrant + 1, ...(inPool ?? [])],
      withdrawn.includes(entrant) ? 'Withdrawn' : row?.decidedBy ? TIE_BREAKS[row.decidedBy] : '',
    ];
  });
  const inPool = pools.length > 0 ? ['Pool', 'Place in pool', 'Played', 'Won', 'Drawn', 'Lost', 'Games', 'Points'] : [];
  return [['Place', 'Team', 'Players', 'Seed', ...inPool, 'Note'], ...rows];
}

export function PaperButtons({ tournament }: TournamentProps): JSX.Element {
  return (
    <div class="row">
      <button onClick={() => print()}>Print</button>
      <button onClick={() => downloadCsv(`${tournament.name} matches`, matchRows(tournament))}>
        <Icon name="download" /> Matches as CSV
      </button>
      <button onClick={() => downloadCsv(`${tournament.name} standings`, teamRows(tournament))}>
        <Icon name="download" /> Standings as CSV
      </button>
    </div>
  );
}

/** Whatever the screen shows, this is what prints. A match that is still to come has room for its score. */
export function Printout({ tournament }: TournamentProps): JSX.Element | null {
  // Some browsers say that printing has ended while their preview is still open, so it stays once it is there.
  const [isWanted, setWanted] = useState(false);
  useLayoutEffect(() => {
    const want = () => setWanted(true);
    addEventListener('beforeprint', want);
    return () => removeEventListener('beforeprint', want);
  }, []);
  if (!isWanted) return null;
  return (
    <div class="printout stack">
      <h1>{tournament.name}</h1>
      <Ranking tournament={tournament} />
      <Pools tournament={tournament} />
      <Table
        class="schedule"
        heads={['Match', 'Court', 'Team', 'Score', 'Team', 'Score', 'Note']}
        rows={tournament.matches.map((match) => [
          titleOf(tournament, match),
          match.court,
          ...SIDES.flatMap((side) => [
            <bdi class={match.result?.winner === match.entrants[side] ? 'won' : ''}>
              {sideName(tournament, match, side)}
            </bdi>,
            match.result && scoreOf(tournament, match, side),
          ]),
          remarkOn(match),
        ])}
      />
    </div>
  );
}
