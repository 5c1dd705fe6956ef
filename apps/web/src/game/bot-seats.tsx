import type { Seat } from '@tablelit/core';
import { playerName, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import type { Screens } from '../screens.ts';
import { attempt } from '../shell/toast.tsx';
import { call } from '../table/api.ts';

/** A bot can neither throw a stick nor hold real cards, and its advice is no better. */
export function suitsBots(screens: Screens, view: unknown): boolean {
  return screens.advise !== undefined && !screens.sharesSeats?.(view);
}

/** For a phone whose seats a bot has taken over. */
export function TakeBack({
  snapshot,
  own,
}: {
  readonly snapshot: Snapshot;
  readonly own: readonly Seat[];
}): JSX.Element {
  const { id, players } = snapshot;
  return (
    <>
      {players
        .filter(({ seat, bot }) => bot && own.includes(seat))
        .map(({ seat }) => (
          <p key={seat} class="row">
            A bot is playing for {own.length > 1 ? playerName(players, seat) : 'you'}.
            <button
              class="primary"
              onClick={() =>
                attempt(call('PATCH /games/:id/players/:seat', { id, seat: String(seat), body: { bot: null } }))
              }
            >
              Take the seat back
            </button>
          </p>
        ))}
    </>
  );
}
