/** The schedule and the results, on paper and as CSV. */
import type { Key } from '@tablelit/messages';
import type { ShownMatch, Tournament } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { t } from '../shell/say.ts';
import { Table } from '../shell/table.tsx';
import type { TournamentProps } from './match.tsx';
import { Pools, Ranking } from './tables.tsx';
import { nameOf, placesOf, poolName, remarkOn, scoreOf, sideName, SIDES, TIE_BREAKS, titleOf } from './words.ts';

type Rows = readonly (readonly (string | number)[])[];

const STATES: Readonly<Record<ShownMatch['state'], Key>> = {
  waiting: 'tournament.state.waiting',
  ready: 'tournament.state.ready',
  playing: 'tournament.state.playing',
  done: 'tournament.state.done',
};

const POOL_HEADS: readonly Key[] = [
  'tournament.head.pool',
  'tournament.head.pool-place',
  'tournament.head.played',
  'tournament.head.won',
  'tournament.head.drawn',
  'tournament.head.lost',
  'tournament.head.games',
  'tournament.head.points',
];

/** A score has a cell for each number, since a spreadsheet takes "2-1" for a date. */
function matchRows(tournament: Tournament): Rows {
  const rows = tournament.matches.map((match) => {
    const { court, state, result } = match;
    return [
      ...[
        titleOf(tournament, match),
        court ?? '',
        ...SIDES.map((side) => sideName(tournament, match, side)),
        t(STATES[state]),
      ],
      nameOf(tournament, result?.winner ?? -1),
      ...(['games', 'points'] as const).flatMap((field) => SIDES.map((side) => result?.scores[side][field] ?? '')),
      remarkOn(match),
    ];
  });
  const heads = [
    t('tournament.head.match'),
    t('tournament.head.court'),
    ...[1, 2].map((side) => t('tournament.head.team-of', { side })),
    t('tournament.head.state'),
    t('tournament.winner'),
    ...[1, 2].map((side) => t('tournament.head.games-of', { side })),
    ...[1, 2].map((side) => t('tournament.head.points-of', { side })),
    t('tournament.head.note'),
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
      withdrawn.includes(entrant) ? t('tournament.withdrawn') : row?.decidedBy ? t(TIE_BREAKS[row.decidedBy]) : '',
    ];
  });
  const inPool = pools.length > 0 ? POOL_HEADS : [];
  const heads: readonly Key[] = [
    'tournament.head.place',
    'tournament.head.team',
    'tournament.head.players',
    'tournament.head.seed',
    ...inPool,
    'tournament.head.note',
  ];
  return [heads.map((key) => t(key)), ...rows];
}

export function PaperButtons({ tournament }: TournamentProps): JSX.Element {
  const { name } = tournament;
  return (
    <div class="row">
      <button onClick={() => print()}>{t('tournament.print')}</button>
      <button onClick={() => downloadCsv(t('tournament.csv.matches.file', { name }), matchRows(tournament))}>
        <Icon name="download" /> {t('tournament.csv.matches')}
      </button>
      <button onClick={() => downloadCsv(t('tournament.csv.standings.file', { name }), teamRows(tournament))}>
        <Icon name="download" /> {t('tournament.csv.standings')}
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
        heads={[
          t('tournament.head.match'),
          t('tournament.head.court'),
          t('tournament.head.team'),
          t('tournament.head.score'),
          t('tournament.head.team'),
          t('tournament.head.score'),
          t('tournament.head.note'),
        ]}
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
