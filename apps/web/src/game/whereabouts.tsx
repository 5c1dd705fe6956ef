/** Tells a phone or a screen how its game stands with the table's others, and offers the ways there. */
import { isNobodys, seatsOfKey, type GameSummary, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { hardwareOf } from '../games.tsx';
import type { GameProps } from '../screens.ts';
import { Signpost } from '../shell/page.tsx';
import { gameLink } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { someNamesOf, when } from '../shell/words.ts';
import { useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { kindOf, titleOf } from '../table/modules.ts';

export function describeGame({ game, players }: Pick<GameSummary, 'game' | 'players'>): string {
  return t('game.described', { game: titleOf(game), names: someNamesOf(players) });
}

/** The id of the game that has taken this one's board. */
export function useBoardTaker({ snapshot: { id, game, offBoard }, screens }: GameProps): string | undefined {
  const { boards } = useTable();
  const onBoard = boards[game]?.gameId;
  // A game with no drawn board is often one of several, and may never have had the hardware.
  const hadBoard = useRef(screens.DrawnBoard !== undefined);
  hadBoard.current ||= onBoard === id;
  return hadBoard.current && !offBoard && onBoard && onBoard !== id && hardwareOf(boards, game) ? onBoard : undefined;
}

function Way({ words, to, label }: Readonly<Record<'words' | 'to' | 'label', string>>): JSX.Element {
  return (
    <Signpost>
      <span>{words}</span>
      <a class="button" href={gameLink(to)} data-question={to}>
        {label}
      </a>
    </Signpost>
  );
}

export interface WhereaboutsProps {
  readonly snapshot: Snapshot;
  /** What `useBoardTaker` gives. */
  readonly taker: string | undefined;
}

export function Whereabouts({ snapshot, taker }: WhereaboutsProps): JSX.Element | null {
  const { access, boards, following } = useTable();
  const { game, next } = following;
  const isWatching = access.role === 'seat' && seatsOfKey(access, snapshot).length === 0;
  const hasFreeSeat = !snapshot.result && snapshot.players.some(isNobodys);
  const watching = hasFreeSeat ? t('game.sits-out.free') : t('game.sits-out');

  if (game && game.id !== snapshot.id && !(game.tournament && access.role === 'spectator')) {
    const isOwn = seatsOfKey(access, game).length > 0;
    const words = isWatching ? watching : t('game.latest', { game: describeGame(game) });
    return <Way words={words} to={game.id} label={isOwn ? t('game.to-mine') : t('game.go-there')} />;
  }
  if (next) return <Way words={t('game.begun', { game: describeGame(next) })} to={next.id} label={t('game.watch')} />;
  if (isWatching) return <Signpost>{watching}</Signpost>;
  if (access.role === 'spectator' && access.game !== undefined) {
    // A game with no hardware has no board to lose, but another may have been started since it ended.
    const isPast = snapshot.result !== null && (boards[snapshot.game]?.gameId ?? snapshot.id) !== snapshot.id;
    const words = `${t(taker ? 'game.moved-on' : 'game.moved-on.table')} ${t('game.moved-on.uninvited')}`;
    return taker || isPast ? <Signpost>{words}</Signpost> : null;
  }
  return taker && !snapshot.result ? (
    <Signpost>
      {t('game.moved-on')} {t('game.moved-on.without')}
    </Signpost>
  ) : null;
}

const MOST_OTHERS = 5;

/** A phone has no home page, so its people's other unfinished games are listed beside this one. */
export function OtherGames({ snapshot }: { readonly snapshot: Snapshot }): JSX.Element | null {
  const { access } = useTable();
  const others = (useList('games', { recent: 20 }) ?? []).filter(
    (game) => !game.over && game.id !== snapshot.id && seatsOfKey(access, game).length > 0,
  );
  if (others.length === 0) return null;
  return (
    <section class="card">
      <h2>{t('game.others')}</h2>
      <ul class="list">
        {others.slice(0, MOST_OTHERS).map((game) => (
          <li key={game.id}>
            <a class="what" href={gameLink(game.id)}>
              {someNamesOf(game.players)}
              <small>
                {kindOf(game)} · {when(game.startedAt)}
              </small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
