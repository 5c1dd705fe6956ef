/** The end of a game: its places, and the ways on to the next one. */
import type { Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useRights } from '../link/seats.ts';
import { bringPhones } from '../phones/keys.tsx';
import type { GameProps } from '../screens.ts';
import { Dot } from '../shell/icon.tsx';
import { gameLink, visitWith } from '../shell/route.ts';
import { useOnce } from '../shell/toast.tsx';
import { colorOf, namesOf, ordinal } from '../shell/words.ts';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';

export function Places({ id, players, result }: Snapshot): JSX.Element | null {
  if (!result) return null;
  return (
    <section class="card stack">
      <h2>Places</h2>
      <ol class="places">
        {result.ranking.map((seats, index) => (
          <li key={index}>
            <span class="medal">{index === 0 && result.draw ? 'Draw' : ordinal(index + 1)}</span>
            {seats.map((seat) => (
              <Dot key={seat} color={colorOf(players, seat)} />
            ))}
            {namesOf(players, seats)}
          </li>
        ))}
      </ol>
      <button onClick={() => (location.hash = `${gameLink(id)}/steps`)}>Step through the game</button>
    </section>
  );
}

export function PlayAgain({ snapshot, screens }: GameProps): JSX.Element {
  const { access, boards, catalogue } = useTable();
  const { id, game, players, view } = snapshot;
  const once = useOnce();

  const onBoard = boards[game]?.gameId === id;
  const { isOwner } = useRights(snapshot);
  const staying = screens.staying?.(view);
  const next = staying?.map((old, seat) => ({ ...players.find((player) => player.seat === old), seat })) ?? players;
  async function playAgain(): Promise<void> {
    const options = await screens.again(view, id);
    // Whoever is left alone needs new rivals first.
    if (staying?.length === 1) visitWith(`#/new/${game}`, { earlier: options, rules: screens.rulesOf(view) });
    else await startSequel(id, call('POST /games', { body: { game, options, players: next, onBoard } }), staying);
  }
  const rematch = () => startSequel(id, call('POST /games/:id/rematch', { id, body: { onBoard } }));

  return (
    <>
      {access.role === 'host' && (
        <button class="primary" onClick={() => once(playAgain)}>
          Play again
        </button>
      )}
      {isOwner && catalogue[game]?.sameDice && (
        <button onClick={() => once(rematch)}>Rematch with the same dice</button>
      )}
    </>
  );
}

/** Takes this page and the phones to a game that follows another. */
export async function startSequel(
  from: string,
  starting: Promise<{ id: string }>,
  staying?: readonly Seat[],
): Promise<void> {
  const { id } = await starting;
  await bringPhones(from, id, staying);
  location.hash = gameLink(id);
}
