/** The end of a game: its places, and the ways on to the next one. */
import type { Snapshot, Welcome } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useRights } from '../link/seats.ts';
import type { GameProps } from '../screens.ts';
import { Dot } from '../shell/icon.tsx';
import { gameLink, visitWith } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { colorOf, namesOf, ordinal } from '../shell/words.ts';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';

export function Places({ id, players, result }: Snapshot): JSX.Element | null {
  if (!result) return null;
  // Someone who played alone has no place to show.
  const hasPlaces = result.ranking.flat().length > 1;
  return (
    <section class="card stack">
      {hasPlaces && (
        <>
          <h2>{t('game.places')}</h2>
          <ol class="places">
            {result.ranking.map((seats, index) => (
              <li key={index}>
                <span class="medal">{index === 0 && result.draw ? t('game.draw') : ordinal(index + 1)}</span>
                {seats.map((seat) => (
                  <Dot key={seat} color={colorOf(players, seat)} />
                ))}
                {namesOf(players, seats)}
              </li>
            ))}
          </ol>
        </>
      )}
      <button onClick={() => (location.hash = `${gameLink(id)}/steps`)}>{t('game.steps.open')}</button>
    </section>
  );
}

export function PlayAgain({ snapshot, screens }: GameProps): JSX.Element {
  const { access, boards, catalogue } = useTable();
  const { id, game, view } = snapshot;
  const { isOwner } = useRights(snapshot);
  const once = useOnce();

  async function playAgain(): Promise<void> {
    const staying = screens.staying?.(view);
    const players = snapshot.players.flatMap(({ seat: old, name, color, bot, person, members }) => {
      const seat = staying?.indexOf(old) ?? old;
      return seat < 0 ? [] : { seat, name, color, bot, person, members };
    });
    const options = await screens.again(view, id);
    // Whoever is left alone needs new rivals first, unless they were practising.
    if (staying?.length === 1 && snapshot.players.length > 1)
      visitWith(`#/new/${game}`, { earlier: options, players, rules: screens.rulesOf(view) });
    else await openStarted(call('POST /games', { body: { game, options, players, after: id } }));
  }
  const rematch = async () =>
    openStarted(call('POST /games/:id/rematch', { id, body: { onBoard: await inheritsBoard(snapshot, boards) } }));

  return (
    <>
      {access.role === 'host' && (
        <button class="primary" onClick={() => once(playAgain)}>
          {t('game.again')}
        </button>
      )}
      {isOwner && catalogue[game]?.sameDice && <button onClick={() => once(rematch)}>{t('game.rematch')}</button>}
      {/* A key for one game may not see what is summed across games. */}
      {access.role === 'spectator' && access.game === undefined && screens.Afterwards && (
        <screens.Afterwards snapshot={snapshot} />
      )}
    </>
  );
}

/** A game that comes of another takes the board if that one had it, or if it is free. */
export async function inheritsBoard({ id, game }: Snapshot, boards: Welcome['boards']): Promise<boolean> {
  const other = boards[game]?.gameId ?? id;
  return other === id || (await call('GET /games/:id', { id: other })).result !== null;
}

/** Takes this page to a game that it has asked for. Every other screen is told by the table. */
export async function openStarted(starting: Promise<{ id: string }>): Promise<void> {
  location.hash = gameLink((await starting).id);
}
